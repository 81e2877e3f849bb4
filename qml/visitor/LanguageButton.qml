import Pottery.Kiosk
import Pottery.Ui

// Offers the next language, under its own name and in its own face.
PillButton {
    readonly property string next: Languages.after(Languages.current)

    objectName: "language"
    width: Theme.px(226)
    iconName: "globe"
    text: Languages.nameOf(next)
    fontFamily: Theme.sansFor(next)
    onClicked: Languages.current = next
}
