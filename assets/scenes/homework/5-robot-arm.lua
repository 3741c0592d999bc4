-- A robot arm
-- Write the three frames. The upper arm turns by base
-- about y, after leaning by shoulder about z. It is 2
-- long, along its own y. At its end the forearm, 1.5
-- long, turns by elbow about z, and at its end is the
-- hand.
notation "opengl"
camera{target = vec3(0, 1.5, 0)}
local Y, Z = vec3(0, 1, 0), vec3(0, 0, 1)

function upperArm(base, shoulder)
  return mat4(1)
end

function forearm(base, shoulder, elbow)
  return glm.translate(2 * Y)
end

function hand(base, shoulder, elbow)
  return glm.translate(3.5 * Y)
end

function limb(frame, length, color)
  local size = vec3(0.15, length / 2, 0.2)
  model(frame * glm.scale(size) * glm.translate(Y))
  cube(color)
end

local base = rad(slider("base", 20, -180, 180))
local shoulder = rad(slider("shoulder", 30, -90, 90))
local elbow = rad(slider("elbow", -80, -150, 150))
limb(upperArm(base, shoulder), 2, GOLD)
limb(forearm(base, shoulder, elbow), 1.5, TEAL)
model(hand(base, shoulder, elbow))
multiply(glm.scale(vec3(0.3)))
sphere(PINK)
model(mat4(1))
grid()
