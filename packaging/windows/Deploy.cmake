# A folder with both programs and the parts of Qt that they need, from which pack.sh makes the packages.
# The files are named one by one, since windeployqt does not run on Linux.

set(manual_folder docs)
enable_language(RC)

function(muster_describe_program program description)
    set(resources "${PROJECT_BINARY_DIR}/packaging/${program}.rc")
    configure_file("${packaging}/windows/program.rc.in" "${resources}" @ONLY)
    target_sources(${program} PRIVATE "${resources}")
endfunction()
muster_describe_program(muster "Muster")
muster_describe_program(muster-cli "Muster's command line")

install(TARGETS muster muster-cli RUNTIME DESTINATION .)
foreach(module IN ITEMS Core Concurrent Gui Widgets Sql PrintSupport)
    install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION .)
endforeach()
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION plugins/platforms)
install(FILES $<TARGET_FILE:Qt6::QSQLiteDriverPlugin> DESTINATION plugins/sqldrivers)
# Without this file, Qt would look for plugins in the folder above Muster's, which may be anybody's.
file(WRITE "${PROJECT_BINARY_DIR}/packaging/qt.conf" "[Paths]\nPrefix = .\n")
install(FILES "${PROJECT_BINARY_DIR}/packaging/qt.conf" DESTINATION .)

set(CPACK_GENERATOR ZIP)
