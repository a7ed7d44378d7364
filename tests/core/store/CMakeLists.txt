muster_tests(store USES core LINKS muster_store)
add_dependencies(store_tests muster-cli)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(store_saboteur MODULE saboteur/saboteur.cpp)
    target_link_libraries(store_saboteur PRIVATE ${CMAKE_DL_LIBS})
    add_dependencies(store_tests store_saboteur)
    target_compile_definitions(store_tests PRIVATE SABOTEUR="$<TARGET_FILE:store_saboteur>")
endif()
