# `cmake --build build --target includes` notices a missing include. In an ordinary build, a source may get by on
# the precompiled headers, or on those of the source before it in its batch. Here each is parsed alone.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

set(top "${PROJECT_SOURCE_DIR}")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${top}/app/*.cpp" "${top}/core/*.cpp" "${top}/ui/*.cpp")
list(FILTER sources EXCLUDE REGEX "/app/cli/windows/")
add_library(includes OBJECT EXCLUDE_FROM_ALL ${sources})
set_target_properties(includes PROPERTIES UNITY_BUILD OFF)
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -fsyntax-only)
target_link_libraries(includes PRIVATE muster_options CLI11::CLI11 PkgConfig::MUSTER_XLSXWRITER PkgConfig::MUSTER_ZIP
    Qt6::Concurrent Qt6::PrintSupport Qt6::Sql Qt6::Widgets tl::expected tomlplusplus::tomlplusplus)

# This halves the time and hides next to nothing, since core/text/text.h brings it to nearly every source that has Qt.
target_precompile_headers(includes PRIVATE <QCoreApplication>)
list(FILTER sources INCLUDE REGEX "/core/(campaign|rules)/")
set_source_files_properties(${sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
