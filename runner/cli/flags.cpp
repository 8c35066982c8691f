#include "cli/flags.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>

#include "base/error.h"
#include "base/text.h"

namespace judge {
namespace {

template <class Number>
Number to_number(const std::string& names, const std::string& text, Number min, Number max) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc{} && end == text.data() + text.size() && number >= min && number <= max) {
    return number;
  }
  throw InputError("{} must be a {} from {} to {}, but is \"{}\"",
                   names.substr(names.rfind(',') + 1),
                   std::is_integral_v<Number> ? "whole number" : "number", min, max, text);
}

// Negative numbers are arguments.
bool looks_like_flag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (word[1] == '-' || is_letter(word[1])) &&
         word != "-Infinity";
}

}  // namespace

Flags::Flags(Synopsis synopsis)
    : synopsis_(std::move(synopsis)), app_(std::make_unique<CLI::App>()) {
  // As positionals, CLI11 would split "[1, 2]" in two.
  app_->allow_extras();
  app_->set_help_flag("-h,--help", "Show this help");
  note("-h,--help", "", "Show this help");
}

Flags::~Flags() = default;

void Flags::add_switch(const std::string& names, bool& target, const std::string& help) {
  app_->add_flag(names, target, help);
  note(names, "", help);
}

void Flags::add(const std::string& names, const std::string& placeholder,
                const std::function<void(const std::string&)>& take, const std::string& help) {
  app_->add_option_function<std::string>(names, take, help)
      ->type_name(placeholder)
      ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  note(names, placeholder, help);
}

void Flags::add_choice(const std::string& names, const std::string& placeholder,
                       std::string& target, const std::vector<std::string>& choices,
                       const std::string& help) {
  const auto take = [this, names, choices, &target](const std::string& text) {
    if (std::ranges::count(choices, text) == 0)
      refuse(fmt::format("{} must be one of {}", names, join(choices, ", ")));
    target = text;
  };
  add(names, placeholder, take, help);
  flags_.back().choices = choices;
}

void Flags::add_text(const std::string& names, const std::string& placeholder, std::string& target,
                     const std::string& help) {
  add(
      names, placeholder, [&target](const std::string& text) { target = text; }, help);
}

void Flags::add_list(const std::string& names, const std::string& placeholder,
                     std::vector<std::string>& target, const std::string& help) {
  app_->add_option(names, target, help)->type_name(placeholder)->allow_extra_args(false);
  note(names, placeholder, help);
}

void Flags::add_whole(const std::string& names, uint64_t& target, uint64_t min, uint64_t max,
                      const std::string& help) {
  add(
      names, "N",
      [=, &target](const std::string& text) { target = to_number(names, text, min, max); }, help);
}

void Flags::add_real(const std::string& names, const std::string& placeholder, double& target,
                     double min, double max, const std::string& help) {
  add(
      names, placeholder,
      [=, &target](const std::string& text) { target = to_number(names, text, min, max); }, help);
}

std::vector<std::string> Flags::parse(const std::vector<std::string>& words) {
  const auto end_of_flags = std::find(words.begin(), words.end(), "--");
  try {
    app_->parse(std::vector<std::string>(std::make_reverse_iterator(end_of_flags), words.rend()));
  } catch (const CLI::CallForHelp&) {
    throw HelpWanted{help_text()};
  } catch (const CLI::ParseError& error) {
    refuse(error.what());
  }
  std::vector<std::string> rest = app_->remaining();
  for (const std::string& word : rest) {
    if (looks_like_flag(word))
      refuse(fmt::format("there is no option {}; put -- before an argument that starts with a dash",
                         word));
  }
  if (end_of_flags != words.end()) rest.insert(rest.end(), end_of_flags + 1, words.end());
  return rest;
}

void Flags::note(const std::string& names, const std::string& placeholder,
                 const std::string& help) {
  flags_.push_back({split_words(replace_all(names, ",", " ")), placeholder, help});
}

std::string Flags::help_text() const {
  std::string text = fmt::format("{}\n\nUsage: judge {} {}\n\nOptions:\n", synopsis_.description,
                                 synopsis_.name, synopsis_.usage);
  for (const Flag& flag : flags_)
    text +=
        fmt::format("  {:<20}  {}\n", join(flag.names, ", ") + " " + flag.placeholder, flag.help);
  return fmt::format("{}\nExamples:\n{}", text, indent(synopsis_.examples, "  "));
}

void Flags::refuse(const std::string& cause) const {
  throw InputError("{0}: {1}\nUsage: {0} {2}\nSee `{0} --help`.", "judge " + synopsis_.name, cause,
                   synopsis_.usage);
}

}  // namespace judge
