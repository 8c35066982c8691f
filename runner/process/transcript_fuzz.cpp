// The bytes that come back from a solution.

#include "process/transcript.h"
#include "testing/fuzz.h"

void judge::fuzz(std::string_view input) {
  const int status = take_choice(input, 128);
  const auto piece = static_cast<size_t>(take_choice(input, 64)) + 1;
  Transcript transcript;
  for (size_t at = 0; at < input.size(); at += piece) {
    transcript.add_answered(input.substr(at, piece));
    transcript.add_printed(input.substr(at, piece));
  }
  Outcome outcome;
  transcript.conclude(status, outcome);
  require(transcript.process() >= 0 && outcome.answer.size() <= input.size());
  require(status == 0 || outcome.ending != Outcome::Ending::Returned);
}
