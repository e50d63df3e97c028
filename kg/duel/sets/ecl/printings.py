"""Each card's collector number, rarity and Arena ids, as `CardSet` reads them."""

PRINTINGS = """
1 C 98316 Changeling Wayfinder
2 C 98317 Rooftop Percher
7 R 98322,101460 Brigid, Clachan's Heart
10 U 98326 Clachan Festival
15 U 98332 Evershrike's Gift
23 U 98340 Kithkeeper
24 C 98341 Liminal Hold
28 U 98345,101359 Personify
29 U 98346,101360 Protective Response
30 U 98347,101361 Pyrrhic Strike
33 C 98350,101362 Riverguard's Reflexes
34 C 98351 Shore Lurker
36 C 98353 Spiral into Solitude
37 C 98354 Sun-Dappled Celebrant
39 C 98356 Timid Shieldbearer
40 C 98357 Tributary Vaulter
41 C 98358 Wanderbrine Preacher
42 U 98359 Wanderbrine Trapper
49 U 98366 Glamer Gifter
53 C 98370 Gravelgill Scoundrel
62 U 98380 Omni-Changeling
63 U 98381 Pestered Wellguard
68 U 98386 Shinestriker
72 C 98390 Stratosoarer
73 C 98391 Summit Sentinel
78 C 98397,101387 Temporal Cleansing
80 C 98399,101389 Unexpected Assistance
81 U 98400 Unwelcome Sprite
83 U 98402,101391 Wanderwine Farewell
85 C 98404,101393 Auntie's Sentence
89 C 98408,101395 Blight Rot
91 R 98410,101396,101543 Bloodline Bidding
92 U 98411 Boggart Mischief
93 C 98412 Boggart Prankster
94 C 98413,101398 Bogslither's Embrace
98 R 98417,101504 Dawnhand Dissident
99 C 98418 Dawnhand Eulogist
100 U 98419,101400 Dose of Dawnglow
101 C 98420 Dream Seizer
102 R 98421,101505 Gloom Ripper
103 U 98422 Gnarlbark Elm
104 U 98423 Graveshifter
108 U 98428 Iron-Shield Elf
109 C 98429 Moonglove Extractor
113 U 98433,101402 Nameless Inversion
116 U 98436,101404 Requiting Hex
118 C 98438 Scarblade Scout
119 C 98439,101405 Scarblade's Malice
120 U 98440 Shimmercreep
122 R 98442,101508 Twilight Diviner
126 C 98447 Boneclub Berserker
131 C 98452,101409 Cinder Strike
135 C 98456 Enraged Flamecaster
136 U 98457 Explosive Prodigy
137 C 98458,101411 Feed the Flames
139 U 98460,101412 Flamebraider
141 U 98462,101413 Giantfall
143 R 98464,101509 Goliath Daydreamer
149 U 98470 Lasting Tarfire
153 R 98474,101513 Scuzzback Scrounger
157 U 98478 Soulbright Seeker
162 C 98483,101421 Tweeze
164 C 98485,101422 Assert Perfection
167 U 98488,101423 Blossoming Defense
169 U 98490 Bristlebane Outrider
173 C 98494 Crossroads Watcher
174 C 98495 Dawn's Light Archer
177 C 98498 Gilt-Leaf's Embrace
178 C 98499 Great Forest Druid
180 U 98501 Lys Alana Dignitary
181 C 98502 Lys Alana Informant
182 C 98503,101425 Midnight Tilling
183 C 98504 Mistmeadow Council
184 U 98505 Moon-Vigil Adherents
185 U 98506 Morcant's Eyes
186 R 98507,101520 Mutable Explorer
187 U 98508 Pitiless Fists
191 C 98512 Safewright Cavalry
193 R 98514,101549 Selfless Safewright
197 C 98518,101427 Tend the Sprigs
201 U 98523 Vinebred Brawler
202 U 98524 Virulent Emissary
212 M 98534,101475 Deceit
213 U 98535,101526 Deepchannel Duelist
215 R 98537,101527 Doran, Besieged by Time
218 U 98540,101529 Eclipsed Elf
220 U 98542,101531 Eclipsed Kithkin
224 R 98546 Figure of Fable
226 C 98548 Gangly Stompling
229 R 98551 High Perfect Morcant
233 R 98555 Maralen, Fae Ascendant
234 C 98556 Merrow Skyswimmer
236 U 98558,101534 Morcant's Loyalist
238 C 98560 Prideful Feastling
242 R 98564 Shadow Urchin
245 R 98567 Tam, Mindful First-Year
249 M 98571,101477 Vibrance
251 C 98573 Wary Farmer
253 M 98575,101539 Chronicle of Victory
257 U 98579 Gathering Stone
259 U 98581 Puca's Eye
264 C 98586 Evolving Wilds
0 - 98323,101461 Brigid, Doun's Mind
0 - 98596 Shapeshifter
0 - 98598 Treefolk
0 - 98599 Elf
0 - 98600 Faerie
0 - 98601 Goblin
0 - 98602 Kithkin
0 - 98603 Merfolk
0 - 98606 Mutavault
0 - 98592,95816 Island
0 - 98593,95817 Swamp
0 - 98594,95818 Mountain
0 - 98595,95819 Forest
0 - 95815 Plains
"""
