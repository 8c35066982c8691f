#include "language/cpp/recursive_lambdas.h"

#include <vector>

#include "base/text.h"
#include "source/tokens.h"

namespace judge {
namespace {

constexpr std::string_view recursive_mark = "JUDGE_RECURSIVE";

// Without the feature, the lambda is wrapped in an object that passes it a Self as the first
// argument. Were they one type, an inner call would need a result that the outer is still deducing.
constexpr std::string_view recursive_definitions = R"(#ifdef __cpp_explicit_this_parameter
#define JUDGE_RECURSIVE
#define JUDGE_THIS this
#else
#define JUDGE_RECURSIVE ::judge_recursion::Wrapper() +
#define JUDGE_THIS
namespace judge_recursion {
template <class F> struct Self {
  F& f;
  template <class... A> decltype(auto) operator()(A&&... a) const {
    return f(*this, static_cast<A&&>(a)...);
  }
};
template <class F> struct Recursive {
  mutable F f;
  template <class... A> decltype(auto) operator()(A&&... a) const {
    const Self<F> self{f};
    return f(self, static_cast<A&&>(a)...);
  }
};
struct Wrapper {
  template <class F> Recursive<F> operator+(F f) const { return {static_cast<F&&>(f)}; }
};
}
#endif
)";

std::string marked_lambdas(std::string_view text) {
  const std::vector<CodeToken> tokens = code_tokens(text, Syntax::C);
  std::string marked;
  size_t copied = 0;
  size_t open = 0;
  for (size_t i = 0; i + 3 < tokens.size(); ++i) {
    if (tokens[i] == "[") open = tokens[i].offset;
    const bool takes_itself = tokens[i] == "]" && tokens[i + 1] == "(" && tokens[i + 2] == "this" &&
                              (tokens[i + 3] == "auto" || tokens[i + 3] == "const");
    if (!takes_itself || open < copied) continue;
    marked.append(text.substr(copied, open - copied)).append(" ").append(recursive_mark);
    marked.append(text.substr(open, tokens[i + 2].offset - open)).append("JUDGE_THIS");
    copied = tokens[i + 2].end();
  }
  return marked.append(text.substr(copied));
}

}  // namespace

std::string with_recursive_lambdas(std::string text, std::string_view prelude) {
  return contains(prelude, recursive_mark) ? marked_lambdas(text) : std::move(text);
}

std::string_view recursive_lambda_prelude(std::string_view text) {
  return contains(marked_lambdas(text), recursive_mark) ? recursive_definitions : "";
}

}  // namespace judge
