#include "language/java/jdk.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "language/embedded.h"

namespace judge {
namespace {

constexpr const char* jar_name = "judge.jar";
constexpr std::string_view class_archive = "classes.jsa";

// Unlike --add-opens, a manifest leaves the JVM its archived graph of modules.
constexpr std::string_view jar_manifest =
    "Main-Class: Host\nAdd-Opens: java.base/java.io java.base/java.lang\n";

// What is on the PATH may be a version manager's script, which has to be asked where it leads.
fs::path find_java_home(const BuildContext& context) {
  const fs::path javac = find_javac().value_or("javac");
  fs::path home = fs::weakly_canonical(javac).parent_path().parent_path();
  if (fs::is_regular_file(home / "lib/modules")) return home;
  const ToolResult answer =
      context.ask({javac, "-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"});
  static const LazyRE2 setting{R"(java\.home = (.+))", RE2::Latin1};
  if (const Match found = find_match(answer.output, setting)) return found[1];
  throw JudgeError("{} does not work:\n{}", javac.native(), answer.output);
}

// An option that an older or newer JVM lacks only makes it slower.
Arguments plain_jvm(const fs::path& home) {
  return {home / "bin/java",
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-XX:-UseContainerSupport",
          "-Xshare:auto",
          "-Xlog:disable",
          "-Dfile.encoding=UTF-8"};
}

// A JVM splits the paths of jars and archives at colons, and has no way to escape one.
bool has_colon(const fs::path& folder) {
  return contains(folder.native(), ":");
}

// `folder` holds the judge's jar.
Arguments main_class_arguments(const fs::path& folder, const std::string& name) {
  if (has_colon(folder)) {
    return {"-Duser.dir=" + folder.string(),
            "-cp",
            jar_name,
            "--add-opens=java.base/java.io=ALL-UNNAMED",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            name};
  }
  if (name == "Host") return {"-jar", folder / jar_name};
  return {"-cp", folder / jar_name, name};
}

// Distributions keep a JDK's settings, time zones and certificates elsewhere, and link to them.
void add_links_below(const fs::path& folder, std::string& lines, int hops) {
  std::error_code error;
  for (fs::recursive_directory_iterator
           file(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && file != end; file.increment(error)) {
    if (!file->is_symlink()) continue;
    if (leads_into(file->path(), folder)) continue;
    lines += file->path().string() + "\n";
    if (hops > 1) add_links_below(file->path(), lines, hops - 1);
  }
}

}  // namespace

std::optional<fs::path> find_javac() {
  const std::optional<fs::path> on_path = find_program("javac");
  const fs::path home = environment_variable("JAVA_HOME");
  return on_path || home.empty() ? on_path : find_program((home / "bin/javac").native());
}

Jdk::Jdk(const BuildContext& context) : home_(find_java_home(context)) {
  key_.add_file("runtime", home_ / "lib/modules").add_file("release", home_ / "release");
  key_.add("host", EmbeddedFolder("language/java/").texts());
  classes_ = context.cache.obtain(key_, [&](CacheEntry& entry) {
    context.notify("building the Java host, once");
    build_classes(entry, context);
    rehearse(entry, context);
  });
}

Arguments Jdk::command(const Arguments& options, const std::string& main_class) const {
  // At the address that it was made for, the archive needs no patching.
  const Arguments sharing = {"-XX:SharedArchiveFile=" + (*classes_ / class_archive).string(),
                             "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"};
  return plain_jvm(home_) + options + (shares_classes() ? sharing : Arguments{}) +
         main_class_arguments(classes_->folder(), main_class);
}

Arguments Jdk::debugger(const fs::path& home) const {
  const fs::path jdb = home_ / "bin/jdb";
  if (!fs::exists(jdb))
    throw InputError("jdb was not found; install the package default-jdk-headless");
  fs::copy_file(*classes_ / jar_name, home / jar_name);
  return {jdb, "-J-Duser.home=" + home.string(), "-classpath", home / jar_name};
}

bool Jdk::shares_classes() const {
  return fs::exists(*classes_ / class_archive);
}

std::vector<fs::path> Jdk::readable() const {
  const std::string outside = classes_->read("outside");
  std::vector<fs::path> paths = {home_, classes_->folder()};
  for (const std::string_view line : split_lines(outside)) paths.emplace_back(line);
  return paths;
}

void Jdk::build_classes(CacheEntry& entry, const BuildContext& context) const {
  const auto run = [&](std::vector<std::string> command) {
    command.insert(command.begin() + 1,
                   {"-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"});
    const ToolResult result =
        context.run({command, entry.folder(), /*limits_address_space=*/false});
    if (result.succeeded) return;
    throw JudgeError("{} could not build the judge's host; Java 11 or later is needed\n{}",
                     command[0], result.output);
  };
  // A JDK that has JavaFX would not let its Pair be defined again.
  std::vector<std::string> javac = {home_ / "bin/javac",
                                    "-XDstringConcat=inline",
                                    "-proc:none",
                                    "--limit-modules=java.se,jdk.compiler,jdk.management",
                                    "-d",
                                    entry / "host"};
  for (const fs::path& file : EmbeddedFolder("language/java/").write_to(entry / "sources"))
    javac.push_back(file);
  run(javac);
  fs::create_directory(entry / "site");
  for (const char* package : {"judge", "javafx"})
    fs::rename(entry / "host" / package, entry / "site" / package);
  // A traced solution is compiled against the one copy of the probes, and runs with the other.
  fs::create_directory(entry / "host/judge");
  fs::copy(entry / "site/judge/trace", entry / "host/judge/trace");
  write_scratch_file(entry / "sources/manifest", jar_manifest);
  run({home_ / "bin/jar", "cfm0", entry / jar_name, entry / "sources/manifest", "-C",
       entry / "host", "."});
  fs::remove_all(entry / "host");
}

// The archive needs Java 13, and the JDK's own archive to build on. Without it all else still
// works.
void Jdk::rehearse(CacheEntry& entry, const BuildContext& context) const {
  const auto run = [&](const std::string& option) {
    const Arguments command =
        plain_jvm(home_) + Arguments{option, "-XX:TieredStopAtLevel=1"} +
        main_class_arguments(entry.folder(), "Rehearsal") +
        Arguments{entry / "sources", entry / "site", entry / "sources/Sample.java"};
    return context.run({command, entry.folder(), /*limits_address_space=*/false});
  };
  ToolResult result;
  if (!has_colon(entry.folder()))
    result = run("-XX:ArchiveClassesAtExit=" + (entry / class_archive).string());
  if (!result.succeeded) {
    fs::remove(entry / class_archive);
    result = run("-Xshare:off");
  }
  if (!result.succeeded && contains(result.output, "Error decoding percent encoded characters")) {
    throw JudgeError(
        "this JDK cannot run from a path with an emoji or the like, as {} is; "
        "set XDG_CACHE_HOME to another folder",
        entry.folder().native());
  }
  if (!result.succeeded)
    throw JudgeError("Java could not run the judge's host:\n{}", result.output);
  fs::remove_all(entry / "sources");

  std::string outside;
  for (const fs::path& library : mapped_libraries(result.output))
    outside += library.string() + "\n";
  for (const char* part : {"conf", "lib"}) {
    outside += (home_ / part).string() + "\n";
    add_links_below(home_ / part, outside, /*hops=*/3);
  }
  write_scratch_file(entry / "outside", outside);
}

}  // namespace judge
