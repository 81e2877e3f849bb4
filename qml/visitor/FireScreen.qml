pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Pottery.Scene
import Pottery.Ui

// The choice of fire, and then the firing.
Page {
    id: root

    required property Workpiece workpiece
    required property Firing firing
    // The pot is in the kiln.
    required property bool loaded

    // A Workpiece.Firing, in whose order the lists are.
    property int atmosphere
    readonly property bool lit: workpiece.firing !== Workpiece.Unfired
    readonly property list<string> icons: ["smoke", "flame"]
    readonly property list<string> names: [qsTr("Smoky fire"), qsTr("Clear fire")]
    readonly property list<string> meanings: [
        qsTr("Little air, called reduction. Iron turns green, and copper red."),
        qsTr("Plenty of air, called oxidation. Iron turns brown, and copper green.")
    ]

    signal backWanted

    seal: "烧窑"
    title: !lit ? qsTr("Fire your pot") : firing.melted ? qsTr("Cooling") : qsTr("Firing")
    advice: lit ? (firing.melted ? qsTr("As the pot cools, its colours arrive.") : qsTr("In the heat, the clay shrinks and turns as hard as stone."))
                : workpiece.takesEitherFiring ? qsTr("The air in the kiln decides the colours.") : qsTr("This ware needs just one kind of fire.")

    onActiveChanged: atmosphere = workpiece.usualFiring

    aids: PillButton {
        objectName: "backToGlaze"
        visible: !root.lit
        iconOnly: true
        iconName: "back"
        text: qsTr("Back to the glazes")
        onClicked: root.backWanted()
    }
    actions: [
        PillButton {
            objectName: "light"
            visible: !root.lit
            enabled: root.loaded
            primary: true
            iconName: "flame"
            text: qsTr("Light the kiln")
            onClicked: root.firing.light(root.atmosphere)
        },
        PillButton {
            objectName: "skip"
            visible: root.lit
            // So that a double tap on the button before does not skip it all.
            enabled: root.firing.clock > 0.6
            iconName: "next"
            text: qsTr("Skip")
            onClicked: root.firing.skip()
        }
    ]

    Tray {
        shown: !root.lit

        Repeater {
            model: root.names.length

            T.AbstractButton {
                id: choice

                required property int index
                readonly property bool chosen: root.atmosphere === index

                objectName: `atmosphere-${index}`
                visible: root.workpiece.takesEitherFiring || index === root.workpiece.usualFiring
                width: Theme.px(440)
                height: words.height + Theme.px(44)
                text: root.names[index]
                Accessible.name: text
                Accessible.checked: chosen
                onClicked: root.atmosphere = index

                background: Plate {
                    down: choice.down
                    chosen: choice.chosen
                }

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    x: Theme.px(20)
                    name: root.icons[choice.index]
                    size: Theme.px(64)
                    color: choice.chosen ? Theme.accent : Theme.text
                }

                Column {
                    id: words

                    anchors.verticalCenter: parent.verticalCenter
                    x: Theme.px(102)
                    width: choice.width - x - Theme.px(18)

                    Label {
                        text: choice.text
                        color: choice.chosen ? Theme.accent : Theme.text
                    }

                    Caption {
                        width: parent.width
                        text: root.meanings[choice.index]
                    }
                }
            }
        }
    }

    Figure {
        objectName: "temperature"
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: Math.round(parent.height * 0.4)
        width: Theme.px(260)
        name: root.lit ? qsTr("Temperature") : qsTr("Fires at about")
        value: root.lit ? 5 * Math.round(root.firing.temperature / 5) : root.workpiece.temperature
        decimals: 0
        unit: qsTr("°C")
        stressed: root.lit
    }
}
