create type catalog.saved_option as (id bigint, version integer, lost_in jsonb);

comment on type catalog.saved_option is
'A saved option, and the restaurants that lose it with the modifiers that were taken off it.';
