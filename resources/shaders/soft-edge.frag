VARYING float facingEye;
VARYING float shade;

void MAIN()
{
    // Near a silhouette, facingEye goes as the square root of the distance to it.
    float pixelsInside = abs(facingEye) / (1.7 * length(vec2(dFdx(facingEye), dFdy(facingEye))) + 1e-6);
    FRAGCOLOR = vec4(edgeColour * shade, clamp(pixelsInside, 0.0, 1.0) * strength);
}
