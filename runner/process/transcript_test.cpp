#include "process/transcript.h"

#include <gmock/gmock.h>

#include <csignal>

#include "runtime/protocol.h"

namespace judge {
namespace {

using protocol::Frame;

std::string word(protocol::Word number) {
  return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::string frame(Frame kind, const std::string& content) {
  return word(static_cast<protocol::Word>(kind)) + word(content.size()) + content;
}

Outcome outcome_of(const std::string& frames, int status) {
  Transcript transcript;
  transcript.add_answered(word(42) + frames);
  Outcome outcome;
  transcript.conclude(status, outcome);
  return outcome;
}

TEST(Transcript, AnAnswerCountsOnlyWithItsEndAndACleanExit) {
  const std::string value = frame(Frame::Value, "ab") + frame(Frame::Value, "c");
  const std::string whole = value + frame(Frame::Returned, word(1000));
  EXPECT_EQ(outcome_of(whole, 0).ending, Outcome::Ending::Returned);
  EXPECT_EQ(outcome_of(whole, 0).answer, "abc");
  EXPECT_EQ(outcome_of(value, 0).detail, "called exit(0) before returning");
  EXPECT_EQ(outcome_of(whole, SIGSEGV).ending, Outcome::Ending::Crashed);
  EXPECT_EQ(outcome_of("stray bytes come first" + whole, 0).ending, Outcome::Ending::Crashed);
}

TEST(Transcript, KeepsBothEndsOfALongLog) {
  Transcript transcript;
  transcript.add_printed("first");
  for (int i = 0; i < 100; ++i) transcript.add_printed(std::string(10'000, 'x'));
  transcript.add_printed("last");
  Outcome outcome;
  transcript.conclude(0, outcome);
  EXPECT_THAT(outcome.log, testing::MatchesRegex("firstx+\n\\[991,817 bytes left out\\]\nx+last"));
}

}  // namespace
}  // namespace judge
