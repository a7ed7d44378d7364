# run.sh sets this, with the compiler and the flags that it needs.
option(MUSTER_FUZZ "Build the libFuzzer targets" OFF)
if(NOT MUSTER_FUZZ)
    return()
endif()

foreach(name IN ITEMS values text workbook game_file)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE muster_game PkgConfig::MUSTER_ZIP)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
