-- The perspective matrix
-- Write perspective(), so that z = -near goes to depth
-- -1, and z = -far to +1. fovy is the whole angle from
-- bottom to top, in radians, and aspect is width over
-- height.
notation "opengl"

function perspective(fovy, aspect, near, far)
  local d = 1 / tan(fovy / 2)
  local a = (far + near) / (near - far)
  local b = 2 * far * near / (near - far)
  return rows(d / aspect, 0,  0, 0,
              0,          d,  0, 0,
              0,          0,  a, b,
              0,          0, -1, 0)
end

local fovy = glm.radians(slider("fovy", 45, 10, 120))
projection(perspective(fovy, aspect, 1, 30))
for z = 2, -4, -2 do
  model(glm.translate(vec3(-1, 0, z)))
  letter()
end
model(mat4(1))
grid()

withhold("glm.perspective", "glm.frustum")
check("perspective", {0.3, 2}, {0.5, 2}, {0.1, 2}, {5, 100})
