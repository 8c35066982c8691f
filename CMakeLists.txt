cmake_minimum_required(VERSION 3.20)
project(judge VERSION 0.1.0 DESCRIPTION "A local judge for contest problems" LANGUAGES CXX)

option(JUDGE_TESTS "Build the tests" OFF)
option(JUDGE_WERROR "Treat warnings as errors" OFF)
option(JUDGE_FUZZ "Build the libFuzzer targets (needs clang++)" OFF)
set(JUDGE_SANITIZERS "" CACHE STRING "For -fsanitize, such as address,undefined or thread")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(JUDGE_CCACHE ccache DOC "The compiler cache, or OFF")
if(JUDGE_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these settings, it would cache nothing that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${JUDGE_CCACHE})
  add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

if(JUDGE_TESTS)
  enable_testing()
endif()
include(GNUInstallDirs)
add_subdirectory(runner)
include(runner/cmake/package.cmake)
