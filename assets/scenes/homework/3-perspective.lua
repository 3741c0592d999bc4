-- The perspective matrix
-- Write perspective(), so that z = -near goes to depth
-- -1, and z = -far to +1. fovy is the whole angle from
-- bottom to top, in radians, and aspect is width over
-- height.
notation "opengl"

function perspective(fovy, aspect, near, far)
  return rows(0.25 / aspect, 0,     0,    0,
              0,             0.25,  0,    0,
              0,             0,    -0.05, 0,
              0,             0,     0,    1)
end

local fovy = glm.radians(slider("fovy", 45, 10, 120))
projection(perspective(fovy, aspect, 1, 30))
for z = 2, -4, -2 do
  model(glm.translate(vec3(-1, 0, z)))
  letter()
end
model(mat4(1))
grid()
