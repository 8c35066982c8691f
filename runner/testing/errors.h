// Getting at the text of an expected failure.
#pragma once

#include <exception>
#include <string>

#include "base/document.h"

namespace judge {

// The text of the exception or Fault that `action` throws, or "no error".
template <class Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const std::exception& error) {
    return error.what();
  } catch (const Fault& fault) {
    return fault.cause;
  }
  return "no error";
}

}  // namespace judge
