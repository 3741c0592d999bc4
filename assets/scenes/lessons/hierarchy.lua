-- Hierarchies
-- Each part is placed in its parent's frame and knows nothing of
-- the world. Its model matrix is the product of every joint above
-- it. push() remembers a frame, and pop() goes back to it for the
-- next child.
notation "opengl"
local subject = choice("subject", {"arm", "planets"}, "arm",
                       "Two trees of frames")
local shoulder = rad(slider("shoulder", -30, -90, 90,
                            "Degrees, in the base's frame"))
local elbow = rad(slider("elbow", -60, -150, 150,
                         "Degrees, in the upper arm's frame"))
local grip = rad(slider("grip", 25, -15, 90,
                        "Degrees by which each finger opens"))
local pops = toggle("pop", true,
                    "Go back to the parent's frame after each child")
local Y, Z = vec3(0, 1, 0), vec3(0, 0, 1)
camera{yaw = -15, pitch = 20, distance = 8.5, target = vec3(1, 1.4, 0)}

-- The scale is popped, or every child would be stretched too.
local function bone(length, width, color)
  -- Two rails, with the y axis between them.
  for _, x in ipairs{-1.6 * width, 1.6 * width} do
    push()
    multiply(glm.translate(vec3(x, length / 2, 0))
             * glm.scale(vec3(width / 2, length / 2, width)))
    cube(color)
    pop()
  end
end

local function ball(radius, color)
  push()
  multiply(glm.scale(vec3(radius)))
  sphere(color)
  pop()
end

local function frame(name, color)
  axes(subject == "arm" and 1.3 or 0.7)
  label(name, subject == "arm" and vec3(-1.1, -0.3, 0) or vec3(0, -0.7, 0),
        color)
  show(name .. " in world", (top() * vec4(0, 0, 0, 1)).xyz)
end

if subject == "arm" then
  multiply(glm.translate(vec3(-1, 0, 0)) * glm.rotate(shoulder, Z))
  bone(3, 0.2, GOLD)
  ball(0.42, GOLD)
  frame("shoulder", GOLD)
  multiply(glm.translate(vec3(0, 3, 0)) * glm.rotate(elbow, Z))
  bone(2, 0.18, TEAL)
  ball(0.4, TEAL)
  frame("elbow", TEAL)
  local world_to_elbow = glm.inverse(top())
  multiply(glm.translate(vec3(0, 2, 0)))
  ball(0.36, VIOLET)
  label("wrist", vec3(-0.8, 0, 0), VIOLET)
  local wrist = top() * vec4(0, 0, 0, 1)
  show("wrist in world", wrist.xyz)
  show("wrist from elbow", (world_to_elbow * wrist).xyz)
  for _, side in ipairs{1, -1} do
    push()
    multiply(glm.rotate(side * grip, Z))
    bone(1, 0.05, VIOLET)
    multiply(glm.translate(vec3(0, 1, 0)) * glm.rotate(-side * grip, Z))
    bone(0.5, 0.05, PINK)
    if pops then pop() end
  end
else
  multiply(glm.translate(vec3(0.8, 1.2, 0)))
  ball(0.8, GOLD)
  for i, color in ipairs{TEAL, VIOLET} do
    push()
    multiply(glm.rotate(t * 0.6 / i + 3 * i, Y)
             * glm.translate(vec3(0.4 + 1.5 * i, 0, 0)))
    ball(0.35, color)
    frame("planet " .. i, color)
    multiply(glm.rotate(2 * t + 2, Y) * glm.translate(vec3(0.7, 0, 0)))
    ball(0.14, WHITE)
    if pops then pop() end
  end
end
model(mat4(1))
grid()

tries("Drag shoulder. The wrist moves through the world, but its place from " ..
      "the elbow stays (0, 2, 0).",
      "Untick pop. The second finger starts where the first one ended.",
      "Choose planets: the second one circles the first one's moon. Tick " ..
      "pop to give it back to the sun.")
