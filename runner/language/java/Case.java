import java.io.IOException;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import judge.trace.JudgeProbes;

/** Makes the calls of one case, or of each in a batch, and sends what comes of them. */
final class Case implements Thread.UncaughtExceptionHandler {
  private static final int MOST_FRAMES = 5;

  private final Build build;
  private final ByteBuffer request;
  private final Wire answer;
  private Calls calls;
  private Set<Thread> awaited; // null until a main has returned
  private volatile VirtualMachineError fatal;

  Case(Build build, ByteBuffer request, Wire answer) {
    this.build = build;
    this.request = request;
    this.answer = answer;
  }

  /** `onFailure` is called first when something has been thrown. */
  void run(ThreadMXBean clock, Runnable onFailure) throws IOException {
    try {
      if (build.isProgram()) {
        runMain();
      } else {
        runInTurn(clock);
      }
    } catch (Wire.UnusableAnswer unusable) {
      end(Wire.UNUSABLE_ANSWER, inCall("returned " + unusable.getMessage()));
    } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
      onFailure.run();
      endWith(fatal == null ? thrown : fatal);
    }
  }

  /** Whether it ran out of stack or memory, after which the JVM is not to be trusted. */
  boolean wasFatal() {
    return fatal != null;
  }

  /** Solutions often recurse on a thread of their own. Running out of memory there counts too. */
  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    if (thrown instanceof VirtualMachineError) {
      fatal = (VirtualMachineError) thrown;
    } else {
      System.err.println("in a thread: " + thrown
          + usersLines(thrown, MOST_FRAMES).replace(build.source() + ":", "line "));
    }
  }

  private void runMain() throws ReflectiveOperationException, IOException {
    Set<Thread> earlier = new HashSet<>(Thread.getAllStackTraces().keySet());
    if (JudgeProbes.ARE_ON)
      JudgeProbes.startBatch(build.placeCount());
    build.loadMain().invoke(null, (Object) new String[0]);
    awaited = earlier;
  }

  /**
   * If a program's main has returned, waits for its last thread and runs its shutdown hooks, as a
   * JVM does. The thread of its main may be over by then, which another may be waiting for.
   */
  void finishProgram() throws IOException {
    if (awaited == null)
      return;
    try {
      for (int known = 0; known < awaited.size();) {
        known = awaited.size();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
          if (!thread.isDaemon() && awaited.add(thread))
            await(thread);
        }
      }
      Method runHooks =
          Class.forName("java.lang.ApplicationShutdownHooks").getDeclaredMethod("runHooks");
      runHooks.setAccessible(true);
      runHooks.invoke(null);
      throwWhatAThreadMet();
      if (JudgeProbes.ARE_ON)
        answer.end(Wire.TRACE, Wire.words(JudgeProbes.takeTrace()));
      answer.end(Wire.RETURNED, Wire.words(0));
    } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
      endWith(thrown);
    }
  }

  private static void await(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException interrupted) {
      await(thread);
    }
  }

  private void runInTurn(ThreadMXBean clock)
      throws ReflectiveOperationException, IOException, Wire.UnusableAnswer {
    Member[] members = build.load();
    if (JudgeProbes.ARE_ON)
      JudgeProbes.startBatch(build.placeCount());
    while (true) {
      calls = new Calls(members, request, answer, clock, this::throwWhatAThreadMet);
      calls.make(build.signature);
      if (JudgeProbes.ARE_ON)
        answer.end(Wire.TRACE, Wire.words(JudgeProbes.takeTrace()));
      answer.end(request.hasRemaining() ? Wire.NEXT : Wire.RETURNED, Wire.words(calls.nanoseconds));
      if (!request.hasRemaining())
        return;
      Build.restartNodeHashes(members[0]);
    }
  }

  private void throwWhatAThreadMet() {
    if (fatal != null)
      throw fatal;
    JudgeProbes.throwIfOutOfSteps();
  }

  private void endWith(Throwable thrown) throws IOException {
    while ((thrown instanceof InvocationTargetException
               || thrown instanceof ExceptionInInitializerError)
        && thrown.getCause() != null) {
      thrown = thrown.getCause();
    }
    if (thrown instanceof VirtualMachineError)
      fatal = (VirtualMachineError) thrown;
    if (JudgeProbes.isOutOfSteps()) {
      answer.end(Wire.TRACE, Wire.words(JudgeProbes.takeTrace()));
      end(Wire.OUT_OF_STEPS, "");
    } else if (thrown.getClass().getName().equals("judge.site.JudgeApi$Misuse")) {
      end(Wire.UNUSABLE_ANSWER, thrown.getMessage());
    } else if (thrown instanceof OutOfMemoryError) {
      end(Wire.OUT_OF_MEMORY, "OutOfMemoryError");
    } else if (thrown instanceof StackOverflowError) {
      end(Wire.STACK_OVERFLOW, usersLines(thrown, 1).strip());
    } else {
      end(Wire.CRASHED, inCall("uncaught exception " + thrown) + usersLines(thrown, MOST_FRAMES));
    }
  }

  private String inCall(String words) {
    return calls == null ? words : calls.inCall(words);
  }

  /** The innermost of the user's own lines that led to it, as an editor can jump to them. */
  private String usersLines(Throwable thrown, int most) {
    StringBuilder lines = new StringBuilder();
    for (StackTraceElement frame : thrown.getStackTrace()) {
      boolean isUsers = Build.LOADER_NAME.equals(frame.getClassLoaderName())
          && build.source().endsWith(String.valueOf(frame.getFileName()));
      if (isUsers && most-- > 0)
        lines.append(
            "\n" + build.source() + ":" + frame.getLineNumber() + ": in " + frame.getMethodName());
    }
    return lines.toString();
  }

  private void end(int frame, String words) throws IOException {
    answer.end(frame, words.getBytes(StandardCharsets.UTF_8));
  }
}
