pkg_check_modules(MUSTER_ZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(MUSTER_XLSXWRITER REQUIRED IMPORTED_TARGET GLOBAL xlsxwriter)
# libxlsxwriter may bring minizip's folder of headers, whose zip.h would hide libzip's.
list(FILTER MUSTER_XLSXWRITER_INCLUDE_DIRS EXCLUDE REGEX "/minizip$")
set_target_properties(PkgConfig::MUSTER_XLSXWRITER PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${MUSTER_XLSXWRITER_INCLUDE_DIRS}")

muster_library(exchange USES core FOLDERS reading importing importing/roster importing/scores exporting
    LINKS muster_reports muster_store)
target_link_libraries(muster_exchange PRIVATE PkgConfig::MUSTER_ZIP PkgConfig::MUSTER_XLSXWRITER)

if(WIN32)
    # windows.h makes macros of common words, which must not reach the files that would follow it in a batch.
    set_source_files_properties(reading/code_page.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    find_package(Iconv REQUIRED)
    target_link_libraries(muster_exchange PRIVATE Iconv::Iconv)
endif()
