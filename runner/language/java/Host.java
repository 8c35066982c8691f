import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * The resident host of a Java solution; see runtime/protocol.h.
 *
 * <p>Each case gets a new class loader, so static state is fresh, and a new thread, whose stack is
 * as large as the memory limit. Arguments: that limit in MB, the folder of classes, the class, the
 * method, the return type and the parameter types.
 */
final class Host {
  private static final int MOST_FRAMES = 5;

  private final long limitBytes;
  private final Map<String, byte[]> classes = new HashMap<>();
  private final String className;
  private final String[] methodWords;

  private final DataInputStream requests = new DataInputStream(new FileInputStream(descriptor(4)));
  private final OutputStream answers = new FileOutputStream(descriptor(3));
  private final OutputStream reports = new FileOutputStream(descriptor(5));
  private final Wire wire = new Wire(answers);
  private final OutputStream log = new BufferedOutputStream(new FileOutputStream(descriptor(1))) {
    @Override
    public void close() {} // the next case needs it
  };
  private final Properties properties = System.getProperties();
  private final Locale locale = Locale.getDefault();
  private final com.sun.management.ThreadMXBean threads =
      (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();

  private byte[] reserve; // let go to report on a heap that static fields keep full
  private long usedBytes;
  private boolean isSpoiled;
  private volatile Throwable fatalInOtherThread;

  private Host(String[] arguments) throws IOException {
    limitBytes = Long.parseLong(arguments[0]) << 20;
    className = arguments[2];
    methodWords = Arrays.copyOfRange(arguments, 3, arguments.length);
    Path folder = Path.of(arguments[1]);
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toArray(Path[] ::new)) {
        classes.put(className(folder, file), Files.readAllBytes(file));
      }
    }
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    new Host(arguments).serve();
  }

  static String className(Path folder, Path file) {
    String name = folder.relativize(file).toString();
    return name.substring(0, name.length() - ".class".length()).replace('/', '.');
  }

  static boolean hasPlainConstructor(Class<?> solution) {
    return !Modifier.isAbstract(solution.getModifiers())
        && Arrays.stream(solution.getDeclaredConstructors())
               .anyMatch(constructor -> constructor.getParameterCount() == 0);
  }

  /** The words are the method's name, its return type and its parameter types. */
  static Optional<Method> findMethod(Class<?> solution, String[] words) {
    for (Class<?> owner = solution; owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        Class<?>[] parameters = method.getParameterTypes();
        boolean matches = method.getName().equals(words[0])
            && isNamed(method.getReturnType(), words[1]) && parameters.length == words.length - 2;
        for (int i = 0; matches && i < parameters.length; i++) {
          matches = isNamed(parameters[i], words[i + 2]);
        }
        if (matches)
          return Optional.of(method);
      }
    }
    return Optional.empty();
  }

  private static boolean isNamed(Class<?> type, String name) {
    return type.getTypeName().replace("java.lang.String", "String").equals(name);
  }

  private static FileDescriptor descriptor(int number) {
    try {
      Constructor<FileDescriptor> make = FileDescriptor.class.getDeclaredConstructor(int.class);
      make.setAccessible(true);
      return make.newInstance(number);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }

  private void serve() throws IOException, InterruptedException {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> new PrintStream(log).flush()));
    byte[] pid = Wire.words(ProcessHandle.current().pid());
    receive(); // the filter, which the judge has installed already
    while (true) {
      reports.write(
          Wire.words(0, 0, (Math.min(usedBytes, limitBytes) + 1023) / 1024, isSpoiled ? 1 : 0));
      ByteBuffer arguments = receive();
      resetSharedState();
      int threadsBefore = threads.getThreadCount();
      answers.write(pid);
      Thread call = new Thread(null, () -> runCase(arguments), "main", limitBytes);
      call.start();
      call.join();
      log.flush();
      isSpoiled |= threads.getThreadCount() > threadsBefore;
    }
  }

  private ByteBuffer receive() throws IOException {
    ByteBuffer message = Wire.buffer((int) Long.reverseBytes(requests.readLong()));
    requests.readFully(message.array());
    return message;
  }

  /** What a solution can change outside its own classes, and might well. */
  private void resetSharedState() {
    PrintStream printer = new PrintStream(log, false, StandardCharsets.UTF_8);
    System.setOut(printer);
    System.setErr(printer);
    System.setIn(InputStream.nullInputStream());
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    Thread.setDefaultUncaughtExceptionHandler(this::noteUncaught);
    if (reserve == null)
      reserve = new byte[1 << 19];
  }

  /** Solutions often recurse on a thread of their own. Running out of memory there counts too. */
  private void noteUncaught(Thread thread, Throwable thrown) {
    if (thrown instanceof VirtualMachineError) {
      fatalInOtherThread = thrown;
    } else {
      System.err.println("in a thread: " + thrown + usersFrames(thrown));
    }
  }

  private void runCase(ByteBuffer arguments) {
    try {
      try {
        callAndAnswer(arguments);
      } catch (Wire.UnusableAnswer unusable) {
        end(Wire.UNUSABLE_ANSWER, unusable.getMessage());
      } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
        endWithException(thrown);
      }
    } catch (IOException judgeIsGone) {
      Runtime.getRuntime().halt(1);
    }
    // The heap holds garbage too, so this is an estimate. What binds a solution is the heap's size.
    long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    usedBytes = Math.min(heap, threads.getThreadAllocatedBytes(Thread.currentThread().getId()));
  }

  private void callAndAnswer(ByteBuffer arguments)
      throws ReflectiveOperationException, IOException, Wire.UnusableAnswer {
    Class<?> solution = Class.forName(className, false, new CaseLoader());
    Method method = findMethod(solution, methodWords).orElseThrow();
    Constructor<?> constructor = solution.getDeclaredConstructor();
    method.setAccessible(true);
    constructor.setAccessible(true);
    Object[] values = new Object[method.getParameterCount()];
    for (int i = 0; i < values.length; i++) {
      values[i] = Wire.read(arguments, method.getParameterTypes()[i]);
    }
    long start = threads.getCurrentThreadCpuTime();
    Object answer = method.invoke(constructor.newInstance(), values);
    long nanoseconds = threads.getCurrentThreadCpuTime() - start;
    if (fatalInOtherThread != null)
      throw(Error) fatalInOtherThread;
    wire.write(answer);
    wire.end(Wire.RETURNED, Wire.words(nanoseconds));
  }

  private void endWithException(Throwable thrown) throws IOException {
    reserve = null;
    if (fatalInOtherThread != null)
      thrown = fatalInOtherThread;
    while ((thrown instanceof InvocationTargetException
               || thrown instanceof ExceptionInInitializerError)
        && thrown.getCause() != null) {
      thrown = thrown.getCause();
    }
    isSpoiled |= thrown instanceof VirtualMachineError;
    if (thrown instanceof OutOfMemoryError) {
      end(Wire.OUT_OF_MEMORY, "OutOfMemoryError");
    } else if (thrown instanceof StackOverflowError) {
      end(Wire.STACK_OVERFLOW, "");
    } else {
      end(Wire.CRASHED, "uncaught exception " + thrown + usersFrames(thrown));
    }
  }

  private String usersFrames(Throwable thrown) {
    StringBuilder lines = new StringBuilder();
    Arrays.stream(thrown.getStackTrace())
        .filter(frame -> "case".equals(frame.getClassLoaderName()))
        .limit(MOST_FRAMES)
        .forEach(frame
            -> lines.append("\n  at " + frame.getFileName() + ":" + frame.getLineNumber() + ", in "
                + frame.getMethodName()));
    return lines.toString();
  }

  private void end(int frame, String words) throws IOException {
    wire.end(frame, words.getBytes(StandardCharsets.UTF_8));
  }

  /** Sees the JDK and the solution's classes, and not this host. */
  private final class CaseLoader extends ClassLoader {
    CaseLoader() {
      super("case", ClassLoader.getPlatformClassLoader());
      setDefaultAssertionStatus(true);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null)
        throw new ClassNotFoundException(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }
}
