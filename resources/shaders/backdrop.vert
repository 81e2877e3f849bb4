// Stands a level disc of radius 1 upright in the middle of the view, behind everything else.
VARYING vec2 away;

void MAIN()
{
    away = VERTEX.xz;
    POSITION = vec4(away * vec2(0.74, 1.12) + vec2(0.0, 0.05), 0.999999, 1.0);
}
