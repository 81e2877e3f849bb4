import QtQuick
import Pottery.Ui

// The glazes on offer, bare clay first.
QtObject {
    readonly property list<Glaze> all: [
        Glaze {
            key: ""
            name: qsTr("Bare clay")
            colour: "#a2623f"
        },
        Glaze {
            key: "longquan"
            name: qsTr("Celadon")
            colour: "#7ba68d"
        },
        Glaze {
            key: "jun"
            name: qsTr("Jun blue")
            colour: "#8ba6c9"
        },
        Glaze {
            key: "copper-red"
            name: qsTr("Copper red")
            colour: "#8b1a20"
        },
        Glaze {
            key: "ding"
            name: qsTr("Ding white")
            colour: "#e4dbc4"
        },
        Glaze {
            key: "jian"
            name: qsTr("Jian black")
            colour: "#2a201b"
        }
    ]

    // A glaze that is not on offer shows as bare clay.
    function find(key: string): Glaze {
        for (let i = 0; i < all.length; ++i) {
            if (all[i].key === key)
                return all[i];
        }
        return all[0];
    }
}
