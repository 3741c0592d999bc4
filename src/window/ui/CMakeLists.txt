southpaw_module(ui USES base platform LINKS imgui_library)
target_compile_options(southpaw_ui PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
