-- From Direct3D to OpenGL
-- The Direct3D lines in the comment below were copied
-- into GLM word for word. Make them draw the same
-- picture. Mind the sign of z, the sense of the turn,
-- and the order of the factors.
notation "opengl"

--[[
view(D3DXMatrixLookAtLH(vec3(3, 4, -8),
                        vec3(0, 1, 0), vec3(0, 1, 0)))
projection(D3DXMatrixPerspectiveFovLH(
  D3DXToRadian(45), aspect, 1, 30))
world(D3DXMatrixRotationY(0.5 * t + 0.6) *
      D3DXMatrixTranslation(-2, 0, 1))
letter()
]]
view(glm.lookAt(vec3(3, 4, 8),
                vec3(0, 1, 0), vec3(0, 1, 0)))
projection(glm.perspective(rad(45), aspect, 1, 30))
model(glm.translate(vec3(-2, 0, -1)) *
      glm.rotate(-0.5 * t - 0.6, vec3(0, 1, 0)))
letter()

model(mat4(1))
grid()
