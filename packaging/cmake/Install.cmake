# What `cmake --install` puts where, and what `cpack` makes of it, on each system.

include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(CPACK_PACKAGE_NAME muster)
set(CPACK_PACKAGE_VENDOR "The Muster maintainers")
set(CPACK_PACKAGE_CONTACT "The Muster maintainers <maintainers@muster.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "wargame game master's roster, scores and dice")

if(WIN32)
    include("${packaging}/windows/Deploy.cmake")
elseif(APPLE)
    include("${packaging}/macos/Deploy.cmake")
else()
    include("${packaging}/linux/Deploy.cmake")
endif()

install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${manual_folder}" PATTERN development EXCLUDE)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources/fonts" DESTINATION "${manual_folder}" PATTERN "*.ttf" EXCLUDE)
include(CPack)
