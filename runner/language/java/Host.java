import com.sun.management.ThreadMXBean;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/**
 * The resident host of a Java solution; see runtime/protocol.h.
 *
 * <p>Each case gets a new class loader, so static state is fresh, and a new thread, whose stack is
 * as large as the memory limit. Arguments: that limit in MB, and those of Build.
 */
final class Host {
  private final Build build;
  private final long limitBytes;
  private final OutputStream answers;
  private final Wire wire;
  private final OutputStream log =
      new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)) {
        @Override
        public void close() {} // the next case needs it
      };
  private final Properties properties = System.getProperties();
  private final Locale locale = Locale.getDefault();
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private byte[] reserve = newReserve(); // let go to report on a heap that static fields keep full
  private long allocatedBytes;

  Host(Build build, long limitBytes, OutputStream answers) throws IOException {
    this.build = build;
    this.limitBytes = limitBytes;
    this.answers = answers;
    wire = new Wire(answers);
    build.readClasses();
  }

  public static void main(String[] arguments)
      throws IOException, InterruptedException, ReflectiveOperationException {
    Build build = new Build(Arrays.copyOfRange(arguments, 1, arguments.length));
    new Host(build, Long.parseLong(arguments[0]) << 20, new FileOutputStream(descriptor(3)))
        .serve(new DataInputStream(new FileInputStream(descriptor(4))),
            new FileOutputStream(descriptor(5)));
  }

  /** Ends only by throwing, when the requests do. */
  void serve(DataInputStream requests, OutputStream reports)
      throws IOException, InterruptedException {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> new PrintStream(log).flush()));
    byte[] pid = Wire.words(ProcessHandle.current().pid());
    OffHeap offHeap = Files.exists(build.offHeapMark()) ? new OffHeap() : null;
    boolean needsNewJvm = offHeap != null || Files.exists(build.hashOrderMark());
    HeapGauge heap = new HeapGauge(limitBytes);
    receive(requests); // a filter for forked cases
    reports.write(Wire.words(0, 0, 0, 0));
    while (true) {
      Case next = new Case(build, receive(requests), wire);
      resetSharedState(next);
      int threadsBefore = threads.getThreadCount();
      answers.write(pid);
      if (needsNewJvm) {
        run(next); // only the main thread's identity hashes are the same in every JVM
      } else {
        Thread call = new Thread(null, () -> run(next), "main", limitBytes);
        call.start();
        call.join();
      }
      next.finishProgram();
      log.flush();
      boolean isLast = needsNewJvm || build.isProgram() || next.wasFatal()
          || threads.getThreadCount() > threadsBefore;
      long offHeapBytes = offHeap == null ? 0 : offHeap.peakBytes(heap.growthBytes());
      long peakBytes = offHeapBytes + heap.takePeak(allocatedBytes);
      reports.write(Wire.words(0, 0, peakBytes / 1024, isLast ? 1 : 0));
    }
  }

  private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
    Constructor<FileDescriptor> make = FileDescriptor.class.getDeclaredConstructor(int.class);
    make.setAccessible(true);
    return make.newInstance(number);
  }

  private static ByteBuffer receive(DataInputStream requests) throws IOException {
    ByteBuffer message = Wire.buffer((int) Long.reverseBytes(requests.readLong()));
    requests.readFully(message.array());
    return message;
  }

  private static byte[] newReserve() {
    return new byte[1 << 19];
  }

  /** What a solution can change outside its own classes, and might well. */
  private void resetSharedState(Case next) {
    PrintStream printer = new PrintStream(log, false, StandardCharsets.UTF_8);
    System.setOut(printer);
    if (build.isProgram()) {
      System.setProperty("ONLINE_JUDGE", "true");
    } else {
      System.setErr(printer);
      System.setIn(InputStream.nullInputStream());
    }
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    TimeZone.setDefault(null);
    Thread.setDefaultUncaughtExceptionHandler(next);
    if (reserve == null)
      reserve = newReserve();
  }

  private void run(Case next) {
    long threadsStarted = threads.getTotalStartedThreadCount();
    try {
      next.run(threads, () -> reserve = null);
    } catch (IOException judgeIsGone) {
      Runtime.getRuntime().halt(1);
    }
    // What a thread allocated is forgotten when it ends.
    allocatedBytes = threads.getTotalStartedThreadCount() > threadsStarted
        ? Long.MAX_VALUE
        : threads.getThreadAllocatedBytes(Thread.currentThread().getId());
  }
}
