muster_library(ui_help USES widgets LINKS muster_ui_common)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
# These are for whoever works on Muster, not for a game master.
list(FILTER manual EXCLUDE REGEX "/docs/development/")
qt_add_resources(muster_ui_help manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})
