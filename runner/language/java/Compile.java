import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a solution, whatever its file is called, and checks its class without running any of it.
 *
 * <p>Arguments: the source, the build folder, the class, the method, the return type and the
 * parameter types. Writes the folder "classes", and the class's full name to the file "class".
 */
final class Compile {
  private static final int MOST_ERRORS = 10;

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[1]);
    Path classes = Files.createDirectories(folder.resolve("classes"));
    if (!compile(Path.of(arguments[0]), classes))
      System.exit(1);

    String wanted = arguments[2];
    Optional<String> name = findClass(classes, wanted);
    if (name.isEmpty())
      refuse("there is no class " + wanted);
    check(classes, name.get(), Arrays.copyOfRange(arguments, 3, arguments.length));
    Files.writeString(folder.resolve("class"), name.get());
  }

  private static boolean compile(Path source, Path classes) throws IOException {
    String text = Files.readString(source);
    JavaFileObject unit = new SimpleJavaFileObject(source.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String className, Kind kind) {
        return !className.endsWith("-info");
      }
    };
    // Inline concatenation needs no bootstrap, which each case's class loader would pay for again.
    List<String> options = List.of("-d", classes.toString(), "-cp", classes.toString(),
        "-proc:none", "-nowarn", "-XDstringConcat=inline");
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    boolean compiled = ToolProvider.getSystemJavaCompiler()
                           .getTask(null, null, messages, options, null, List.of(unit))
                           .call();
    messages.getDiagnostics()
        .stream()
        .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
        .limit(MOST_ERRORS)
        .forEach(error -> show(error, source, text));
    return compiled;
  }

  private static void show(Diagnostic<?> error, Path source, String text) {
    long line = Math.max(error.getLineNumber(), 1);
    System.out.println(source + ":" + line + ": error: " + error.getMessage(Locale.ROOT));
    text.lines().skip(line - 1).limit(1).forEach(code -> System.out.println("    " + code.strip()));
  }

  /** The full name of the class, in whatever package it is. */
  private static Optional<String> findClass(Path classes, String name) throws IOException {
    try (Stream<Path> files = Files.walk(classes)) {
      return files.filter(file -> file.endsWith(name + ".class"))
          .map(file -> Host.className(classes, file))
          .min(Comparator.naturalOrder());
    }
  }

  private static void check(Path classes, String name, String[] methodWords) throws IOException {
    String methodName = methodWords[0];
    try (URLClassLoader loader = new URLClassLoader(
             new URL[] {classes.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
      Class<?> solution = Class.forName(name, false, loader);
      if (!Host.hasPlainConstructor(solution)) {
        refuse("class " + name + " needs a constructor without parameters");
      }
      Optional<Method> method = Host.findMethod(solution, methodWords);
      if (method.isPresent() && Modifier.isPrivate(method.get().getModifiers())) {
        refuse(methodName + " is not public");
      }
      if (method.isPresent())
        return;
      boolean hasName = Arrays.stream(solution.getDeclaredMethods())
                            .anyMatch(other -> other.getName().equals(methodName));
      refuse(hasName ? methodName + " has the wrong signature"
                     : "class " + name + " has no method " + methodName);
    } catch (ClassNotFoundException | LinkageError | SecurityException error) {
      refuse("class " + name + " cannot be loaded: " + error);
    }
  }

  private static void refuse(String fault) {
    System.out.println("mismatch: " + fault);
    System.exit(1);
  }
}
