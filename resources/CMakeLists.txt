add_library(muster_resources OBJECT)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" rulesets/* samples/* icons/* fonts/*)
qt_add_resources(muster_resources resources PREFIX / FILES ${files})
# Nothing calls into a resource, so a linker would drop it from a static library. It goes in as an object.
target_link_libraries(muster_resources PUBLIC Qt6::Core INTERFACE $<TARGET_OBJECTS:muster_resources>)
