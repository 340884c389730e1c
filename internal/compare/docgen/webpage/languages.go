package webpage

import "strings"

type language struct {
	code, script string
	space        string // between words
	commas       string // choices
	stops        string // choices, to end a sentence
	quotes       [2]string
	fillers      string // choices of what stands in for an advertisement or for late content
	words        []string
}

// Real pages in the public test sets are 96% Latin. Other scripts get more here,
// since bytes and UTF-16 units differ most in them.
var languages = []share[language]{
	{32, language{"en", "latin", " ", ",", ".|.|.|.|?|!", [2]string{"“", "”"}, "Advertisement|ADVERTISING|Ad|Loading|Loading...|loading…|Ads|Loading more", english}},
	{16, language{"de", "accented", " ", ",", ".|.|.|!", [2]string{"„", "“"}, "Werbung|WERBUNG|Werb|Anzeige|Advertisement|Loading…|Keine Werbung", strings.Fields(`
		der die und für über mit nicht auch im zu wird Brücke Fähre Straße Gärtner Mühle Hafen Bäcker Übung Größe Frühling Wetter
		Gemeinde Fahrplan Schlüssel Werkstatt Ufer öffnet prüft wächst bleibt fährt schließt später täglich grün ruhig früh zwölf`)}},
	{9, language{"fr", "accented", " ", ",", ".|.|.|\u00a0!|\u202f?", [2]string{"«\u00a0", "\u00a0»"}, "Publicité|PUBLICITÉ|Pub|Chargement…|chargement|Publicités", strings.Fields(`
		le la des à et où très près d’un l’été déjà marché rivière fenêtre forêt école château cœur façade boulanger quai jardin
		matinée écluse répare préfère traverse ouvre reçoit achète léger tôt âgé nouveau Étang`)}},
	{4, language{"es", "accented", " ", ",", ".|.|.|?", [2]string{"«", "»"}, "Anuncio|ANUNCIO|Cargando...|cargando|Anuncios", strings.Fields(
		"el la de y en más según mañana estación río montaña jardín panadería puente año camión pequeño rápido abre cruza llegó cafe\u0301 pin\u0303a")}},
	{14, language{"ru", "cyrillic", " ", ",", ".|.|.|?|…", [2]string{"«", "»"}, "Реклама|РЕКЛАМА|реклама|Загрузка...|загрузка…|Рекламодателям", strings.Fields(`
		и в на с не по для уже ещё мост река паром город улица пекарня сад погода мастерская берег расписание поезд ключ утро
		открывает чинит растёт идёт проверяет ждёт новый тихий зелёный ранний завтра медленно район Север`)}},
	{10, language{"ar", "arabic", " ", "،|،|،|،|,", ".|.|.|؟", [2]string{"«", "»"}, "إعلان|Advertisement|Loading...", strings.Fields(`
		في من إلى على مع هذا بعد جسر نهر مدينة شارع مخبز حديقة الطقس ميناء قطار مفتاح صباح السوق المكتبة يفتح يصلح ينمو يعبر
		ينتظر جديد هادئ أخضر غدًا مبكرًا ٢٤`)}},
	{8, language{"ja", "cjk", "", "、|、|，", "。|。|。|！|.", [2]string{"「", "」"}, "広告|Loading…|AD", strings.Fields(`
		の は を に が と で から 橋 川 港 町 朝 天気 電車 時刻表 図書館 工房 パン屋 ガイド データ 開く 渡る 直す 待つ 静かな 新しい 明日 です ます ２０`)}},
	{7, language{"zh", "cjk", "", "，|，|，|，|、|﹐|︐|︑", "。|。|。|？|.", [2]string{"“", "”"}, "广告|正在加载|正在加载…|正在加载...|广告合作", strings.Fields(`
		的 了 在 和 是 从 大桥 河流 港口 城市 早晨 天气 火车 时刻表 图书馆 花园 面包店 打开 经过 修理 等待 安静 新的 明天 已经 慢慢 三十`)}},
}

// english is plain ASCII. Names, file names and titles in other languages borrow from it.
var english = strings.Fields(`a an the of to in and on for with is was by at we it bridge ferry garden harbour baker river mill
	weather council timetable workshop lantern orchard valley engine ledger market kettle signal meadow window library
	opens repairs crosses grows checks waits carries measures quiet early green narrow steady northern tomorrow slowly twelve`)

// ornaments are words in any language's text.
var ornaments = strings.Split("–|—|it’s|&|©|…|12\u00a0km|3.5|1,200|40\u2009%|9\u00a0€|·|→|2019|co\u00adop|e\u0301te\u0301|a\u200bb|\"ok\"|(new)|x<y|½|ﬁne|™", "|")

const emoji = "🌉|🚲|🍞|🎉|👩\u200d🔧|𠮷"
