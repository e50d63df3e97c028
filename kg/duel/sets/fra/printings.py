"""Each card's collector number, rarity and MTG Arena ids. `sets.cardset` says how to read a line."""

PRINTINGS = """
1 M 106225,107926 Emrakul, the Exigent Doom
2 C 106226 Academic Ascent
3 C 106227 Blossom-Blessed Angel
3 - 106228 Seed Suture
4 C 106229 Campus Crier
5 M 106230,107860 Enlightened Confidant
6 C 106231 Fateshaper Aspirant
7 R 106232,107898 Flickering Hound
8 U 106233 Generous Revival
9 R 106234,107873 Germinate Recruits
10 C 106235 Graft Surgeon
11 R 106236,107899 Guiding Hydra
12 C 106237 Hexhaven Battalion
13 R 106238,107861 Kindred Judgment
14 R 106239,107927 Loyal Tutor
15 C 106240 Memory Trap
16 C 106241 Predictive Preparations
17 U 106242 Prophesied End
18 U 106243,107900 Refute Destiny
19 R 106244,107874 Repurposed Enforcer
20 M 106245,107862 Return to the Light Realms
21 C 106246 Shatterwing Pegasus
22 C 106247 Surgical Precision
23 C 106248 Unflinching Hortimancer
24 U 106249 Your Fate Ends Here
25 U 106250 Countersculpt
26 R 106251,107875 Cruel Calculations
27 C 106252 Cryotheory Adept
28 R 106253 Diviner of Victory
28 - 106254 Unwind History
29 C 106255 Divining Duelist
30 C 106256 Icy Reception
31 C 106257 Infinite Coursework
32 R 106258,107876 Jace's Machinations
33 C 106259 Mindseeker Oculus
34 U 106260 Perfected Theory
35 U 106261 Plan for All Outcomes
36 U 106262,107901 Precise Redaction
37 C 106263 Protege's Awakening
38 M 106264,107863 Seasoned Cryomancer
39 C 106265 Semester Foreseer
39 - 106266 Peer Review
40 R 106267,107877 Sphinx of False Conclusions
41 C 106268 Sphinx's Approach
42 C 106269 Surveillance Phantasm
43 M 106270,107902,107928 The Theorist, Jace Beleren
44 R 106271,107878 Theorist's Proxy
45 C 106272 Undulating Witness
46 C 106273,69863,75477,94027 Unsummon
47 R 106274 Variable Chaser
47 - 106275 Arc of Fortune
48 C 106276 Apex Witchstalker
49 M 106277 Bloodline Recollector
49 - 106278 Ancestral Craving
50 U 106279 Break Under Pressure
51 C 106280 Cast Away Doubt
52 R 106281,107879 Dark Matter Manipulator
53 M 106282,107864 Darklight Phoenix
54 C 106283 Extended Absence
55 R 106284,107903 Extrapolate the Impossible
56 C 106285,72309,102545 Last Gasp
57 R 106286,107904 Lich's Relic
58 U 106287 Multiply by Zero
59 M 106288,107880 Overwrite the Multiverse
60 C 106289 Rampart Hunter
61 C 106290 Rank Rat
62 U 106291 Rewrite Regrets
63 R 106292,107865 Rise of the Deathbringer
64 R 106293,107881 Sanctum Lurker
65 C 106294 Screeching Soulbreaker
66 C 106295 Silence the Echo
67 C 106296 Solve for Disappointment
68 U 106297,107905 Terminal Criticism
69 C 106298 Theoretical Necromancer
70 C 106299 Void Extrapolator
70 - 106300 Omit Variables
71 R 106301,107882 Vraska's Final Mercy
72 R 106302,107906 Ajani's Anguish
73 C 106303 Artifist Acumen
74 C 106304 Awaken the Inferno
75 C 106305 Blazing Crescendo
76 C 106306 Chandra's Emberling
77 U 106307 Command the Stage
78 M 106308,107866 Craterclaw Colossus
79 R 106309,107867 Curse-Marred Demon
80 R 106310,107907 Draconic Visitor
81 C 106311 Eardrum Rattler
82 U 106312,107908 Essence Burn
83 R 106313,107909 Face Yourself
84 U 106314 Fulminous Forte
85 C 106315 Hallway Heckler
85 - 106316 Vicious Verse
86 C 106317 Heartstring Puller
87 R 106318,107910 Identity Echo
88 R 106319,107883 Master of Barbs
89 C 106320 No Admittance
90 R 106321 Pompous Battlemage
90 - 106322 Improvised Act
91 R 106323 Pyre Rhymer
91 - 106324 Molten Tide
92 C 106325 Skilled Battlecarver
93 M 106326,107868 Stingcaster Mage
94 C 106327 Tether Technician
95 U 106328 Violent Echoes
96 C 106329 Wrath of the Bloodmane
97 C 106330 Arcane Amphisbaena
98 C 106331 Bestial Incursion
99 C 106332 Budding Insurgent
100 R 106333 Carnivorous Cultivator
100 - 106334 Enroot
101 C 106335 Compel Brutality
102 U 106336,107911 Flourishing Grapple
103 R 106337,107884,107929 Gardenize
104 C 106338 Greenhouse Propagator
105 U 106339 Heartwood Crafter
105 - 106340 Soul Tether
106 M 106341,107869 Hexhaven Invigorator
107 R 106342,107885 Hungering Puppetbeast
108 U 106343 Hunter's Axe
109 C 106344 Inspired Tethermage
110 M 106345,107870 Omnipresence
111 R 106346,107912 Puppet Crafting
112 U 106347 Restore with Empathy
113 R 106348,107871 Simulacrum Shaper
114 C 106349 Something Worth Saving
115 C 106350 Sureshot Sower
116 M 106351,107913 Tarmogoyf
117 C 106352 Tethermage's Advantage
118 R 106353,107914 Verdant Kraken
119 C 106354 Vinelasher Adept
120 C 106355 Wrecking Gecko
121 M 106356,107886,107930 Aerid Konstrari
122 M 106357,107887 Avatar of Burgeoning Echoes
123 C 106358 Blessed Ghoul
124 U 106359 Bloombrute
125 C 106360 Charge the Sanctum
126 U 106361 Clash of Elements
127 U 106362 Craftwork Crusher
128 M 106363,107888,107931 Denzilore Fatehold
129 U 106364 Desperate Futurescribe
130 C 106365 Emergency Phytomedic
130 - 106366 Seed Suture
131 R 106367,107889 Entrust the Spark
132 U 106368 Fatehold Charm
133 C 106369 Fatehold Chronologist
133 - 106370 Peer Review
134 C 106371 Ferocity of the Hunt
135 R 106372,107872 Frostbite Pyromental
136 U 106373 Grim Repriser
137 M 106374,107890,107932 Ingris Stingerquill
138 U 106375 Konstrari Charm
139 C 106376 Konstrari Improviser
139 - 106377 Soul Tether
140 M 106378,107891,107933 Kwia Vigorbloom
141 U 106379 Mind Meanderer
142 R 106380,107892 Null Summoner
143 U 106381 Paradox Shaper
143 - 106382 Omit Variables
144 U 106383 Primal Witchstalker
145 R 106384,107893 Proctor of Potential
146 U 106385 Prudent Fateseer
146 - 106386 Peer Review
147 U 106387 Recursive Recruitment
148 R 106388,107915 Solarium Sentry
149 R 106389,107894 Solitary Cell
150 U 106390 Stingerquill Charm
151 U 106391 Stingerquill Voxmancer
151 - 106392 Vicious Verse
152 R 106393,107895 Stinging Vitriol
153 C 106394 Tam's Resistance
154 R 106395,107896 Tenured Tethermage
155 U 106396 Theorix Charm
156 C 106397 Theorix Metamage
156 - 106398 Omit Variables
157 C 106399 Twinned Vision
158 U 106400 Twisted Fates
159 M 106401,107897,107934 Uldaros Theorix
160 U 106402 Vigorbloom Charm
161 U 106403 Vigorbloom Vanguard
161 - 106404 Seed Suture
162 R 106405,107916 Vindictive Triumph
163 U 106406 Warrior's Blades
164 C 106407 Whiplash Wordsmith
164 - 106408 Vicious Verse
165 U 106409 Woodwork Prodigy
165 - 106410 Soul Tether
166 C 106411 Afterthought Sentry
167 U 106412 Archive Arbiter
168 R 106413,107935 Codie, Ravenous Codex
169 M 106414,107917 The Echoverse Fulcrum
170 U 106415 Eye of Jace
171 C 106416 Keeper of the Quiet Hour
172 C 106417 Living Library
173 C 106418 Medic's Kitesail
174 C 106419 Murmuring Volume
175 C 106420 Dedicated Commons
176 R 106421,107921 Deserted Beach
177 C 106422 Fatehold Annex
178 C 106423 Formidable Commons
179 R 106424,107918 Hall of Echoes
180 R 106425,107922 Haunted Ridge
181 U 106426 Hexhaven Dueling Arena
182 C 106427 Innovative Commons
183 C 106428 Konstrari Annex
184 C 106429 Meticulous Commons
185 R 106430,107923 Overgrown Farmland
186 R 106431,107924 Rockfall Vale
187 R 106432,107919 Roiling Canopy
188 C 106433 Room of Refuge
189 R 106434,107925 Shipwreck Marsh
190 C 106435 Stingerquill Annex
191 R 106436,107920 Theorist's Sanctum
192 C 106437 Theorix Annex
193 C 106438 Transformative Commons
194 C 106439 Vigorbloom Annex
195 M 106440,107830 Ajani Resolute
196 U 106441 Danitha, Sword of Hope
197 U 106442 Ghalta the Immovable
198 R 106443,107831 Gideon's Memorial
199 U 106444 Koth of the Homestead
200 R 106445,107832 Liliana the Faultless
201 R 106446,107833 Lyra, Archangel of Dawn
202 U 106447 Rescue Girl, First Responder
203 U 106448 Saheeli, Consul of Oversight
204 U 106449,107834 Teyo, Lightshield Expert
205 U 106450,107835 Thalia, the Survivor
206 U 106451 Tomik, Orzhov Lawmage
207 U 106452 Way of the Healer
208 U 106453 Way of the Mentor
209 U 106454 Yoshimaru, Beloved Companion
210 U 106455 Yuriko, Blade of the Mighty
211 U 106456 Arni, Humble Scribe
212 M 106457,107836 Chandra, Chill of Compliance
213 U 106458,107837 Fblthp, Impossibly Lost
214 U 106459,107838 Geist of Saint Thalia
215 U 106460 Hapatra, the Desert Frost
216 R 106461,107839 Jace, Reality Sculptor
217 R 106462,107840 Lyra, Tolarian Archangel
218 U 106463 Proft, Consulting Detective
219 U 106464 Ruric Thar, Biomagus
220 R 106465,107841 Samut, Tyrant of Naktamun
221 U 106466 Tetsuko Umezawa, Fugitive
222 U 106467 Traxos, Academy Guardian
223 U 106468 Way of the Cryomancer
224 U 106469 Way of the Mind Sculptor
225 U 106470 Yargle, Goliath of Otaria
226 U 106471 Yuriko, Hope from the Shadows
227 U 106472 Danitha, Spear of Agony
228 U 106473 Gallia, Tragic Host
229 M 106474,107842 Garruk, Veiled Butcher
230 R 106475,107843 Gideon the Oathless
231 R 106476,107844 Liliana the Repentant
232 U 106477 Loot, the Anomaly
233 U 106478 Mabel, Bitter Recluse
234 U 106479 Massacre Girl, Most Wanted
235 U 106480 Proft, Sinister Mastermind
236 U 106481,107845 Teyo, Diamondblade Mage
237 U 106482 Tinybones, Pocket Nuisance
238 U 106483 Way of the Deathbringer
239 U 106484 Way of the Necromancer
240 U 106485,107846 Winter, Tormented Loner
241 U 106486 Yargle, Glutton of Urborg
242 M 106487,107847 Ajani Unrelenting
243 U 106488 Arni, Renowned Champion
244 M 106489,107848 Chandra, Torch of Defiance
245 U 106490 Gallia, the Merrymaker
246 U 106491 Jiang Yanggu, Alone
247 U 106492 Kiora of Fire and Ashes
248 U 106493 Koth, the Geomancer
249 U 106494,107849 Marwyn, the Clearcutter
250 U 106495 Pia, Determined Rebuilder
251 R 106496,107850 Samut, Hazoret's Champion
252 U 106497 Tetsuko Umezawa, Pursuer
253 U 106498 Tomik, Izzet Sparkmage
254 U 106499 Way of the Pyromancer
255 U 106500 Way of the Warlord
256 U 106501,107851 Winter, Team Player
257 U 106502 Edgar, Moonlit Sovereign
258 U 106503,107852 Fblthp, Knows the Way
259 M 106504,107853 Garruk, Curse Breaker
260 U 106505 Ghalta the Unstoppable
261 U 106506 Jiang Yanggu, Never Alone
262 U 106507 Loot, the Nexus
263 U 106508,107854 Marwyn, the Preserver
264 U 106509 Pia, Aether Ascetic
265 U 106510 Ruric Thar, Magecrusher
266 U 106511 Titanbones, Towering Heart
267 U 106512 Way of the Paradox
268 U 106513 Way of the Wildspeaker
269 U 106514 Yoshimaru, Scrappy Stray
270 U 106515 Edgar, Ancient Bloodlord
271 U 106516 Hapatra, the Desert Fang
272 R 106517,107855 Karn, Gilded Guardian
273 U 106518 Kiora of Salt and Sand
274 U 106519 Mabel, Valley Hero
275 U 106520 Saheeli, Jewel of Avishkar
276 R 106521,107856 Tam, the Possibility
277 R 106522,107857 Vraska, Soul of Stone
278 R 106523,107858 Vraska, the Cutting Glare
279 R 106524,107859 Karn, Argent Defender
280 U 106525 Traxos, Scourge Eternal
0 - 106526,106527,106536,106537,106538 Plains
0 - 106528,106529,106539,106540,106541 Island
0 - 106530,106531,106542,106543,106544 Swamp
0 - 106532,106533,106545,106546,106547 Mountain
0 - 106534,106535,106548,106549,106550 Forest
0 - 106555 Jace
"""
