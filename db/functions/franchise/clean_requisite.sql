create function franchise.clean_requisite(pasted text)
returns text
language sql immutable
return nullif(regexp_replace(
    -- Russian letters that look like Latin ones come last, once the labels are gone.
    translate(
        regexp_replace(upper(normalize(pasted, nfkc)), 'ИНН|КПП|ОГРНИП|ОГРН|INN|KPP|OGRNIP|OGRN|NO', '', 'g'),
        'АВЕКМНОРСТХ', 'ABEKMHOPCTX'
    ),
    -- A spreadsheet's ".0" or leading quote, and whatever groups the digits.
    '[.,]0{1,2}\s*$|[[:space:]\u00ad\u200b-\u2015\u202a-\u202e\u2060-\u2069\u2212\ufeff:;.,''"«»#-]',
    '', 'g'
), '');

comment on function franchise.clean_requisite is 'A requisite without what pasting brought with it.';

grant execute on function franchise.clean_requisite to vitrina_staff;
