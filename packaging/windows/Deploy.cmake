# A folder that holds both programs and every library that they need, as a ZIP file and an installer.

set(manual_folder doc)
enable_language(RC)
target_sources(muster PRIVATE "${packaging}/windows/muster.rc")

# Qt's own libraries and plugins are left to windeployqt; the others are found on the PATH.
install(TARGETS muster muster-cli
    RUNTIME_DEPENDENCIES
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" "^[Qq]t6"
        POST_EXCLUDE_REGEXES "[Ss]ystem32"
        DIRECTORIES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" $ENV{PATH}
    RUNTIME DESTINATION bin)
qt_generate_deploy_app_script(TARGET muster FILENAME_VARIABLE deploy_script)
install(SCRIPT "${deploy_script}")
# The command line prints through this platform, which windeployqt leaves out.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION plugins/platforms)
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_EXECUTABLES muster Muster)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Muster)
set(CPACK_NSIS_MUI_ICON "${packaging}/windows/muster.ico")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.muster" "" "Muster.Campaign"
    WriteRegStr SHCTX "Software\Classes\Muster.Campaign\shell\open\command" "" '"$INSTDIR\bin\muster.exe" "%1"']])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.muster"
    DeleteRegKey SHCTX "Software\Classes\Muster.Campaign"]])
