# What is said in the fighter's ending. A rival who is missing here says its own line instead.
bowing:
  cinder: "The rest cannot be taught.\nYou found it on your own."
farewells:
  pip: "You DID hit me up there!\nAgain, again!"
  moss: "Deep roots.\nYou will grow very tall."
  boulder: "Champion!\nNow may I have that hug?"
  wisp: "You caught me.\nIt is nice to be found."
  bastion: "No need to knock.\nFor you, I will raise the gate."
  cinder: "Keep the fire lit.\nI will want a rematch."
ember: "You beat my teacher!\nSame time tomorrow? I'll keep up."
# A pose, as in assets/fighter/poses.yaml.
bow: {hip: [-22, 112], lean: 58, hand: [22, 84], rear_hand: [12, 80], foot: [2, 9], rear_foot: [-20, 9]}
