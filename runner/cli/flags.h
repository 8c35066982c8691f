// A command's flags. A thin front for CLI11, which is slow to compile and loose about numbers.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace judge {

class Flags {
 public:
  // `usage` is what follows "judge <name>"; `examples` are whole lines.
  Flags(const std::string& name, std::string usage, std::string summary, std::string examples);
  ~Flags();

  // `names` is like "-j,--jobs". A target keeps its value unless the flag is given.
  void add_switch(const std::string& names, bool& target, const std::string& help);
  void add_text(const std::string& names, const std::string& placeholder, std::string& target,
                const std::string& help);
  void add_whole(const std::string& names, uint64_t& target, uint64_t least, uint64_t most,
                 const std::string& help);
  void add_real(const std::string& names, const std::string& placeholder, double& target,
                double least, double most, const std::string& help);
  void add(const std::string& names, const std::string& placeholder,
           const std::function<void(const std::string&)>& take, const std::string& help);

  // Returns the words that are no flags, exactly as typed. Throws an InputError, or HelpWanted.
  std::vector<std::string> parse(const std::vector<std::string>& words);

  // Throws an InputError that points to --help.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  std::string name_;
  std::string usage_;
  std::string summary_;
  std::string examples_;
  std::unique_ptr<CLI::App> app_;
};

struct HelpWanted {
  std::string text;
};

}  // namespace judge
