import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles a solution, whatever its file is called, and checks its class without running any of it.
 *
 * <p>Arguments: those of Build. In its folder it reads "source.java", and "original" to quote from.
 * It writes "error", or "mismatch", or else only the classes. With the property judge.traces, those
 * have probes.
 */
final class Compile {
  private static final int MOST_ERRORS = 10;
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES =
      COMPILER.getStandardFileManager(null, null, null);

  private final Build build;
  private final DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();

  Compile(Build build) {
    this.build = build;
  }

  public static void main(String[] arguments) throws IOException {
    new Compile(new Build(arguments)).run();
    Runtime.getRuntime().halt(0);
  }

  void run() throws IOException {
    String text = Files.readString(build.source());
    JavacTask task = newTask(text);
    CompilationUnitTree unit = task.parse().iterator().next();
    if (errors().isEmpty())
      task.analyze();
    if (errors().isEmpty()) {
      if (HashOrder.matters(text, unit, task))
        Files.writeString(build.hashOrderMark(), "");
      if (Boolean.getBoolean("judge.traces"))
        task = withProbes(new Instrumenter(text, unit, task));
      task.generate();
    }
    if (errors().isEmpty()) {
      checkClass();
    } else {
      Files.writeString(build.folder.resolve("error"), describe(errors()));
    }
  }

  private JavacTask withProbes(Instrumenter instrumenter) throws IOException {
    String text = instrumenter.instrumentedText();
    Files.writeString(build.placeLines(), String.join(" ", instrumenter.lines));
    return newTask(text);
  }

  private JavacTask newTask(String text) throws IOException {
    JavaFileObject unit =
        new SimpleJavaFileObject(build.source().toUri(), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }

          @Override
          public boolean isNameCompatible(String className, Kind kind) {
            return !className.endsWith("-info");
          }
        };
    Path classes = Files.createDirectories(build.folder.resolve("classes"));
    // The option -cp would split a path at a colon.
    FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
    FILES.setLocationFromPaths(StandardLocation.CLASS_PATH,
        List.of(build.siteClasses.isEmpty() ? classes : Path.of(build.siteClasses)));
    // Inline concatenation needs no bootstrap, which each case's class loader would pay for again.
    List<String> options = List.of("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline");
    return (JavacTask) COMPILER.getTask(null, FILES, messages, options, null, List.of(unit));
  }

  private List<Diagnostic<?>> errors() {
    return messages.getDiagnostics()
        .stream()
        .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
        .limit(MOST_ERRORS)
        .collect(Collectors.toList());
  }

  private String describe(List<Diagnostic<?>> errors) throws IOException {
    List<String> original = Files.readAllLines(build.folder.resolve("original"));
    StringBuilder text = new StringBuilder();
    for (Diagnostic<?> error : errors) {
      int line = (int) Math.max(error.getLineNumber(), 1);
      text.append(build.source() + ":" + line + ": error: " + error.getMessage(Locale.ROOT) + "\n");
      if (line <= original.size())
        text.append("    " + original.get(line - 1).strip() + "\n");
    }
    boolean wantsNewerList = errors.stream().anyMatch(Compile::isMissingListMethod);
    if (wantsNewerList && !build.siteClasses.isEmpty())
      text.append("LeetCode's lists have this method, which needs JDK 21 or later here.\n");
    return text.toString();
  }

  private static boolean isMissingListMethod(Diagnostic<?> error) {
    String message = error.getMessage(Locale.ROOT);
    return Runtime.version().feature() < 21 && error.getCode().contains("cant.resolve")
        && message.contains("List<")
        && message.matches("(?s).*method ((get|add|remove)(First|Last)|reversed)\\(.*");
  }

  private void checkClass() throws IOException {
    Path mismatch = build.folder.resolve("mismatch");
    try {
      build.readClasses();
      if (build.isProgram()) {
        build.loadMain();
      } else {
        build.load();
      }
      if (build.reachesOffHeap())
        Files.writeString(build.offHeapMark(), "");
    } catch (Member.Mismatch fault) {
      Files.writeString(mismatch, fault.getMessage());
    } catch (ReflectiveOperationException | LinkageError | SecurityException error) {
      Files.writeString(mismatch, "the class cannot be loaded: " + error);
    }
  }
}
