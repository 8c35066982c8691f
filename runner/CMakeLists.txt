include(cmake/layer.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(PkgConfig REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmp>=6.2)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
pkg_check_modules(re2 REQUIRED re2)  # not as a target, whose flags no precompiled header would match
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)

# One translation unit a layer: parsing the standard headers once is what keeps the build short.
option(CMAKE_UNITY_BUILD "Compile each layer as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(JUDGE_WERROR)
  add_compile_options(-Werror)
endif()
if(JUDGE_FUZZ)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(JUDGE_SANITIZERS)
  add_compile_options(-O0 -g1 -fsanitize=${JUDGE_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${JUDGE_SANITIZERS})
elseif(NOT CMAKE_BUILD_TYPE)
  # -O1 compiles a quarter faster. A layer that is marked HOT runs for each case or input.
  add_compile_options(-O1)
  judge_precompile(judge_hot_headers fmt::fmt)
  target_compile_options(judge_hot_headers PRIVATE -O2)
endif()
if(NOT JUDGE_FUZZ)
  judge_precompile(judge_layer_headers fmt::fmt)
endif()

if(JUDGE_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)
  add_custom_target(unit_tests)
  judge_precompile(judge_test_headers fmt::fmt GTest::gmock)
  target_compile_options(judge_test_headers PRIVATE -O0)
  target_precompile_headers(judge_test_headers PRIVATE <gmock/gmock.h>)
endif()
add_library(judge_testing INTERFACE)
judge_expose_headers(judge_testing INTERFACE testing)
target_compile_definitions(judge_testing INTERFACE JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

judge_layer(base HOT USES fmt::fmt Threads::Threads ${re2_LINK_LIBRARIES} PRIVATE ICU::uc)
judge_layer(archive USES judge_base PRIVATE PkgConfig::archive)
judge_layer(value HOT USES judge_base)
judge_layer(json HOT USES judge_value PRIVATE nlohmann_json::nlohmann_json)
judge_layer(problem HOT USES judge_json)
judge_layer(rules HOT USES judge_problem PRIVATE PkgConfig::gmp TESTS_USE judge_formats_json)
judge_layer(source USES judge_problem TESTS_USE judge_language)

judge_layer(formats/json HOT USES judge_rules)
judge_layer(formats/prose USES judge_problem PRIVATE PkgConfig::gumbo PkgConfig::md4c)
judge_layer(formats/english USES judge_rules judge_formats_prose TESTS_USE judge_formats_json)
judge_layer(formats/answers USES judge_formats_prose)
judge_layer(formats/topcoder USES judge_formats_answers judge_formats_english judge_source)
judge_layer(formats/icpc USES judge_problem PRIVATE PkgConfig::archive PkgConfig::yaml)
judge_layer(formats/test_code USES judge_formats_prose judge_source TESTS_USE judge_language)
judge_layer(formats/leetcode USES judge_formats_answers judge_formats_english judge_source
            TESTS_USE judge_formats_json judge_language)

judge_layer(process HOT USES judge_base PRIVATE PkgConfig::seccomp)
judge_layer(cache USES judge_process PRIVATE PkgConfig::xxhash)
judge_layer(language USES judge_cache judge_source)

judge_layer(inputs HOT USES judge_rules TESTS_USE judge_formats_json)
judge_layer(judge HOT USES judge_language judge_rules)
judge_layer(search HOT USES judge_formats_json judge_inputs judge_judge)
judge_layer(workspace USES judge_search)
file(RELATIVE_PATH library_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/judge/library)
target_compile_definitions(judge_workspace PRIVATE JUDGE_LIBRARY_FROM_PROGRAM="${library_from_program}")
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/library ${PROJECT_BINARY_DIR}/library SYMBOLIC)
judge_layer(challenge USES judge_workspace)
judge_layer(report USES judge_search)
judge_layer(cli USES judge_report judge_workspace PRIVATE CLI11::CLI11)

judge_command(call USES judge_formats_leetcode)
judge_command(challenge USES judge_challenge)
judge_command(compare)
judge_command(doctor)
judge_command(export)
judge_command(generate USES judge_challenge)
judge_command(import USES judge_formats_topcoder judge_formats_test_code judge_formats_leetcode
              judge_formats_icpc judge_archive)
judge_command(list)
judge_command(new)
judge_command(scoreboard USES judge_archive)
judge_command(show USES judge_formats_prose)
judge_command(test)

get_property(commands GLOBAL PROPERTY JUDGE_COMMANDS)
judge_layer(main USES ${commands})

# runtime/ is compiled into solutions, not into the judge. It is built here only to be checked.
judge_expose_headers(judge_process PUBLIC runtime)
if(JUDGE_TESTS)
  file(GLOB runtime_sources CONFIGURE_DEPENDS runtime/*.cpp)
  add_library(judge_runtime OBJECT ${runtime_sources})
  judge_expose_headers(judge_runtime PRIVATE runtime)
endif()
# What a language's folder holds besides C++ is its host.
file(GLOB hosts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} language/*/[!.]*.*[!~])
list(FILTER hosts EXCLUDE REGEX "\\.(cpp|h)$")
judge_embed(judge_language embedded_files.inc runtime/* ${hosts})
# Cache keys cover the code that builds C++ programs, and the runtime that goes into them.
judge_hash(judge_language cpp_recipe language/cpp/*.cpp language/cpp/*.h runtime/*)
# Those of seeded sets cover the code that draws them.
judge_hash(judge_search drawing_recipe rules/*.cpp inputs/generate/*.cpp inputs/space/*.cpp
           search/case_gatherer.cpp search/seeded_cases.cpp)
judge_embed(judge_report embedded_pages.inc report/*.html report/*.css)
judge_embed(judge_formats_english embedded_wordings.inc formats/english/wordings/*.txt)

# Optimising CLI11 would take longer than all that it could ever save.
set_source_files_properties(cli/flags.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS -O0)

add_executable(judge main/main.cpp)
target_link_libraries(judge PRIVATE judge_main)
target_compile_definitions(judge PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")
set_target_properties(judge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_custom_command(TARGET judge POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
                   COMMAND judge --man > judge.1
                   COMMAND judge --completion bash > judge.bash
                   COMMAND judge --completion zsh > _judge)

if(JUDGE_TESTS)
  file(GLOB e2e_sources CONFIGURE_DEPENDS e2e/*.cpp)
  judge_test(e2e_test ${e2e_sources})
  judge_expose_headers(e2e_test PRIVATE e2e)
  target_link_libraries(e2e_test PRIVATE judge_process nlohmann_json::nlohmann_json PkgConfig::seccomp)
  target_compile_definitions(e2e_test PRIVATE JUDGE_PROGRAM="$<TARGET_FILE:judge>"
                             JUDGE_TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
  set_target_properties(e2e_test PROPERTIES UNITY_BUILD_BATCH_SIZE 8)
  add_dependencies(e2e_test judge)

  judge_test(hosts_test e2e/hosts/batch_test.cpp)
  target_link_libraries(hosts_test PRIVATE judge_judge judge_formats_json)
  target_compile_definitions(hosts_test PRIVATE JUDGE_TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
endif()
