find_package(Threads REQUIRED)
if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()
southpaw_module(base EXCLUDE "/system_${other_system}\\.c$" LINKS cglm_headers cjson_library stb_headers ZLIB::ZLIB Threads::Threads m)
southpaw_embed(southpaw_base embedded_fonts ${SOUTHPAW_FONTS})

# stb's code is compiled in our file, but is not ours to mend. Its hash shifts bytes into the sign bit.
set_source_files_properties(stb.c PROPERTIES COMPILE_OPTIONS "-w;-fno-sanitize=shift-base")
