-- A letter, in Direct3D's notation
-- With row vectors, the left factor acts first.
local angle = slider("angle", 30, -180, 180)

world(D3DXMatrixRotationY(D3DXToRadian(angle)) *
      D3DXMatrixTranslation(1, 0, 0))
letter()

world(D3DXMatrixIdentity())
axes()
grid()
