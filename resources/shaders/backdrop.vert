// Stretches Qt's 100-unit rectangle over the whole view, behind everything else.
VARYING vec2 screen;

void MAIN()
{
    screen = VERTEX.xy / 50.0;
    POSITION = vec4(screen, 0.999999, 1.0);
}
