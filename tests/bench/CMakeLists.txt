# `cmake --build build --target bench` builds and runs it. See docs/development/performance.md.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

add_executable(muster-bench EXCLUDE_FROM_ALL)
muster_folder_sources(muster-bench)
set_target_properties(muster-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(muster-bench PRIVATE muster_ui_shell PkgConfig::MUSTER_XLSXWRITER Qt6::Test GTest::gmock)
target_compile_definitions(muster-bench PRIVATE MUSTER_CLI="$<TARGET_FILE:muster-cli>")
add_dependencies(muster-bench muster-cli)

add_custom_target(bench COMMAND muster-bench WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" USES_TERMINAL)
