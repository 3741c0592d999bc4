southpaw_module(classroom USES renderer d3d9 d3dx model lessons scenes inspect gl convention)

file(GLOB lectures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/decks/*.json)
southpaw_embed(southpaw_classroom embedded_lectures ${lectures})

foreach(table_and_folder lesson_scenes:lessons starts:starts starters:homework solutions:homework/solutions)
    string(REGEX MATCH "(.*):(.*)" matched ${table_and_folder})
    file(GLOB scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/scenes/${CMAKE_MATCH_2}/*.lua)
    southpaw_embed(southpaw_classroom embedded_${CMAKE_MATCH_1} ${scenes})
endforeach()
