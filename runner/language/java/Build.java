import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import judge.trace.JudgeProbes;

/**
 * A solution's folder in the cache, with the signature that it is built for.
 *
 * <p>Arguments: that folder, the folder of the site's classes or "", and the words of
 * language/signature_words.h.
 */
final class Build {
  static final String LOADER_NAME = "case";

  final Path folder;
  final String siteClasses;
  final String[] signature;
  private final Map<String, byte[]> classes = new HashMap<>();
  private String className;

  Build(String[] arguments) {
    folder = Path.of(arguments[0]);
    siteClasses = arguments[1];
    signature = Arrays.copyOfRange(arguments, 2, arguments.length);
  }

  /** The judge shows the user's own path in place of this one. */
  Path source() {
    return folder.resolve("source.java");
  }

  /** If this file is there, each case needs a new JVM; see HashOrder. */
  Path hashOrderMark() {
    return folder.resolve("hash-order");
  }

  /** So it does if this one is; see OffHeap. */
  Path offHeapMark() {
    return folder.resolve("off-heap");
  }

  /** Only a traced build has it: the line of each place. */
  Path placeLines() {
    return folder.resolve("lines");
  }

  int placeCount() throws IOException {
    return Files.readString(placeLines()).split(" ").length;
  }

  boolean reachesOffHeap() {
    return classes.values().stream().anyMatch(OffHeap::isReachableFrom);
  }

  void readClasses() throws IOException {
    read(folder.resolve("classes").toFile(), "");
    if (!siteClasses.isEmpty())
      read(new File(siteClasses), "");
    String wanted = wantedClass();
    for (String name : classes.keySet()) {
      boolean isWanted = name.equals(wanted) || name.endsWith("." + wanted);
      if (isWanted && (className == null || name.compareTo(className) < 0))
        className = name;
    }
  }

  /** The solution's members, in classes that are loaded anew, and none of whose code has run. */
  Member[] load() throws ReflectiveOperationException {
    if (className == null)
      throw new Member.Mismatch("there is no class " + wantedClass());
    return Member.allOf(Class.forName(className, false, new CaseLoader()), signature);
  }

  boolean isProgram() {
    return signature[1].equals("program");
  }

  /** Of several, that of the wanted class goes first, then Main's, and then a public class's. */
  Method loadMain() throws ReflectiveOperationException {
    ClassLoader loader = new CaseLoader();
    TreeMap<Integer, List<Method>> ranks = new TreeMap<>();
    for (String name : new TreeSet<>(classes.keySet())) {
      Class<?> owner = Class.forName(name, false, loader);
      int rank = name.equals(className)             ? 0
          : owner.getEnclosingClass() != null       ? 4
          : owner.getSimpleName().equals("Main")    ? 1
          : Modifier.isPublic(owner.getModifiers()) ? 2
                                                    : 3;
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals("main") && Modifier.isStatic(method.getModifiers())
            && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class}))
          ranks.computeIfAbsent(rank, none -> new ArrayList<>()).add(method);
      }
    }
    if (ranks.isEmpty())
      throw new Member.Mismatch("there is no main, and this problem wants a whole program");
    List<Method> mains = ranks.firstEntry().getValue();
    if (mains.size() > 1)
      throw new Member.Mismatch("several classes have a main; name the file after the one to run");
    Method best = mains.get(0);
    best.setAccessible(true);
    return best;
  }

  /** So that a node's hash is the same wherever its case stands in a batch; see CountedNode. */
  static void restartNodeHashes(Member member) throws ReflectiveOperationException {
    Class<?> counted = ((CaseLoader) member.loader()).loaded("judge.site.CountedNode");
    if (counted == null)
      return;
    Field lastHash = counted.getDeclaredField("lastHash");
    lastHash.setAccessible(true);
    lastHash.setInt(null, 0);
  }

  private String wantedClass() {
    return signature[2].split(" ")[0];
  }

  private void read(File parent, String packagePrefix) throws IOException {
    for (File file : parent.listFiles()) {
      String name = packagePrefix + file.getName();
      if (file.isDirectory()) {
        read(file, name + ".");
      } else {
        classes.putIfAbsent(name.substring(0, name.length() - ".class".length()),
            Files.readAllBytes(file.toPath()));
      }
    }
  }

  /** Sees the JDK and the solution's classes, and of the host's only the probes. */
  private final class CaseLoader extends ClassLoader {
    CaseLoader() {
      super(LOADER_NAME, ClassLoader.getPlatformClassLoader());
    }

    Class<?> loaded(String name) {
      return findLoadedClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(JudgeProbes.class.getName()))
        return JudgeProbes.class;
      byte[] bytes = classes.get(name);
      if (bytes == null)
        throw new ClassNotFoundException(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }
}
