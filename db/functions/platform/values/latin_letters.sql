create function platform.latin_letters()
returns jsonb
language sql immutable
as $$
    select jsonb_object_agg(letter, entry[2])
    -- Capitals are listed, because lower() knows them only in some locales.
    from regexp_matches(concat(
        -- Russian
        'аА:a бБ:b вВ:v гГ:g дД:d еЕ:e ёЁ:e жЖ:zh зЗ:z иИ:i йЙ:y кК:k лЛ:l мМ:m нН:n оО:o пП:p рР:r '
        'сС:s тТ:t уУ:u фФ:f хХ:kh цЦ:ts чЧ:ch шШ:sh щЩ:shch ъЪ: ыЫ:y ьЬ: эЭ:e юЮ:yu яЯ:ya ',
        -- Ukrainian, Belarusian, Serbian and Macedonian
        'іІ:i їЇ:yi єЄ:ye ґҐ:g ўЎ:w ђЂ:dj јЈ:j љЉ:lj њЊ:nj ћЋ:c џЏ:dz ѕЅ:dz ',
        -- Kazakh, Kyrgyz, Uzbek, Tajik, Tatar and Bashkir
        'әӘ:a ғҒ:g қҚ:q ңҢ:ng өӨ:o ұҰ:u үҮ:u һҺ:h ҳҲ:h ҷҶ:j җҖ:zh ҙҘ:z ҫҪ:s ҡҠ:q ',
        -- Latin letters that are not a plain one with an accent
        'ı:i əƏ:e đĐ:dj ðÐ:d łŁ:l øØ:o æÆ:ae œŒ:oe ß:ss þÞ:th ',
        -- Greek
        'αΑ:a βΒ:v γΓ:g δΔ:d εΕ:e ζΖ:z ηΗ:i θΘ:th ιΙ:i κΚ:k λΛ:l μΜ:m νΝ:n ξΞ:x οΟ:o πΠ:p ρΡ:r σΣ:s '
        'ς:s τΤ:t υΥ:y φΦ:f χΧ:ch ψΨ:ps ωΩ:o ',
        -- Georgian
        'ა:a ბ:b გ:g დ:d ე:e ვ:v ზ:z თ:t ი:i კ:k ლ:l მ:m ნ:n ო:o პ:p ჟ:zh რ:r ს:s ტ:t უ:u ფ:p ქ:k '
        'ღ:gh ყ:q შ:sh ჩ:ch ც:ts ძ:dz წ:ts ჭ:ch ხ:kh ჯ:j ჰ:h ',
        -- Armenian
        'աԱ:a բԲ:b գԳ:g դԴ:d եԵ:e զԶ:z էԷ:e ըԸ:y թԹ:t ժԺ:zh իԻ:i լԼ:l խԽ:kh ծԾ:ts կԿ:k հՀ:h ձՁ:dz '
        'ղՂ:gh ճՃ:ch մՄ:m յՅ:y նՆ:n շՇ:sh ոՈ:o չՉ:ch պՊ:p ջՋ:j ռՌ:r սՍ:s վՎ:v տՏ:t րՐ:r ցՑ:ts ւՒ:v '
        'փՓ:p քՔ:k օՕ:o ֆՖ:f և:ev ',
        -- Arabic and Persian, escaped because they run from right to left
        U&'\0627:a \0628:b \062a:t \062b:th \062c:j \062d:h \062e:kh \062f:d \0630:dh \0631:r \0632:z '
        '\0633:s \0634:sh \0635:s \0636:d \0637:t \0638:z \0639:a \063a:gh \0641:f \0642:q \0643:k '
        '\0644:l \0645:m \0646:n \0647:h \0648:u \064a:i \0649:a \0629:a \0621: \067e:p \0686:ch '
        '\0698:zh \06af:g \06a9:k \06cc:i \06a4:v ',
        -- Hebrew
        U&'\05d0:a \05d1:b \05d2:g \05d3:d \05d4:h \05d5:u \05d6:z \05d7:h \05d8:t \05d9:i \05db:k '
        '\05da:kh \05dc:l \05de:m \05dd:m \05e0:n \05df:n \05e1:s \05e2:a \05e4:p \05e3:f \05e6:ts '
        '\05e5:ts \05e7:k \05e8:r \05e9:sh \05ea:t '
    ), '([^ :]+):([a-z]*)', 'g') entry, string_to_table(entry[1], null) letter;
$$;

comment on function platform.latin_letters is
'How a slug spells each letter of the scripts of iiko''s markets.';

grant execute on function platform.latin_letters to vitrina_staff;
