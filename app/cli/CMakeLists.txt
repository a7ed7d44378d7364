add_executable(muster-cli)
muster_folder_sources(muster-cli)
muster_share_headers(muster-cli core)
target_link_libraries(muster-cli PRIVATE CLI11::CLI11 muster_game muster_samples muster_paper)
if(WIN32)
    target_sources(muster-cli PRIVATE windows/console.cpp)
    # <windows.h> defines words such as small and far, so it is kept from the other sources.
    set_source_files_properties(windows/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
