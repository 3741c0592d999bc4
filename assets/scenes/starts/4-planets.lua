-- Sun, earth and moon
-- Each body starts from its parent's matrix.
notation "opengl"
camera{pitch = 25, distance = 13}
local up = vec3(0, 1, 0)

function body(size, color)
  push()
  multiply(glm.scale(vec3(size)))
  sphere(color)
  pop()
end

body(1.5, GOLD)
multiply(glm.rotate(0.5 * t, up))
local radius = slider("radius", 4, 0, 8)
multiply(glm.translate(vec3(radius, 0, 0)))
body(0.5, BLUE)
multiply(glm.rotate(3 * t, up))
multiply(glm.translate(vec3(1.1, 0, 0)))
body(0.2, SILVER)
