-- The normal matrix
-- Write normalMatrix(), the 3 x 3 matrix that keeps
-- normals square to a surface that m has moved. Stretch
-- the ball: the arrows should stand straight out of it.
notation "opengl"
camera{yaw = 0, pitch = 0, distance = 8}

function normalMatrix(m)
  return mat3(m)
end

local stretch = slider("stretch", 2.5, 0.3, 3)
local m = glm.rotate(0.4, vec3(0, 0, 1)) *
          glm.scale(vec3(stretch, 1, 1))
model(m)
sphere(TEAL)
model(mat4(1))
for i = 0, 15 do
  local angle = i * pi / 8
  local normal = vec3(cos(angle), sin(angle), 0)
  local foot = (m * vec4(normal, 1)).xyz
  local moved = mat3(normalMatrix(m)) * normal
  arrow(foot, foot + glm.normalize(moved), GOLD)
end
