-- A letter, in OpenGL's notation
-- With column vectors, the right factor acts first.
notation "opengl"
local angle = slider("angle", 30, -180, 180)

model(glm.translate(vec3(1, 0, 0)) *
      glm.rotate(glm.radians(angle), vec3(0, 1, 0)))
letter()

model(mat4(1))
axes()
grid()
