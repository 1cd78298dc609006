create function platform.say(reason text, params jsonb default null, language text default null)
returns text
language plpgsql stable security definer
set search_path = ''
as $$
declare
    wording text := (
        select case
            when coalesce(language, platform.request_header('vitrina-language')) = 'ru' then w.ru
            when current_setting('request.headers', true) <> '' then w.en
            else concat_ws(' ', w.en, w.advice)
        end
        from platform.wording w where w.reason = say.reason
    );
begin
    if strpos(wording, '{') = 0 then
        return rtrim(wording);
    end if;
    -- One pass, so that braces in a parameter stay text.
    return (
        select rtrim(string_agg(coalesce(params ->> part[1], part[2]), '' order by place))
        from regexp_matches(wording, '\{(\w+)\}|([^{]+|\{)', 'g') with ordinality p (part, place)
    );
end;
$$;

comment on function platform.say(text, jsonb, text) is
'A sentence of wording.toml with its parameters, in the caller''s language. Null if there is none.';

create function platform.say(sentence jsonb)
returns text
language sql stable
return coalesce(platform.say(sentence ->> 'reason', sentence -> 'params'), sentence #>> '{}');

comment on function platform.say(jsonb) is 'Says a stored sentence. A JSON string is said as it is.';

grant execute on function platform.say(text, jsonb, text), platform.say(jsonb)
to vitrina_anon, vitrina_guest, vitrina_staff;
