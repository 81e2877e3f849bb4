// `own` is in the model's frame, so that marks move with it. `place` is in the scene's.
VARYING vec3 own;
VARYING vec3 ownFacing;
VARYING vec3 place;
VARYING vec3 facing;
VARYING float dent;

void MAIN()
{
    own = VERTEX;
    ownFacing = NORMAL;
    place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    facing = NORMAL_MATRIX * NORMAL;
    dent = UV0.x;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
