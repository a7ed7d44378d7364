find_package(GTest REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
include(GoogleTest)

# muster_tests(NAME USES core|widgets LINKS target...) makes the current folder the program NAME_tests.
function(muster_tests name)
    cmake_parse_arguments(ARG "" "USES" "LINKS" ${ARGN})
    set(target ${name}_tests)
    add_executable(${target})
    muster_folder_sources(${target})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    if(ARG_USES STREQUAL "core")
        target_link_libraries(${target} PRIVATE muster_test_core_main ${ARG_LINKS})
    else()
        target_link_libraries(${target} PRIVATE muster_test_widgets ${ARG_LINKS})
    endif()
    target_compile_definitions(${target} PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
    muster_share_headers(${target} ${ARG_USES} TEST)
    if(WIN32)
        # The manifest chooses the code page, so a test needs the programs' own.
        muster_describe_program(${target} "Tests of Muster")
    endif()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
        PROPERTIES TIMEOUT 600)
endfunction()

muster_add_folders()
