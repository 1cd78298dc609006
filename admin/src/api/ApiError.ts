import { language } from "@/i18n/language";
import { say, type Text } from "@/i18n/texts";

// The database words its own errors in the reader's language. nginx words these, in English.
const RUSSIAN: Record<string, string | undefined> = {
  ADDRESS_TOO_LONG: "Адрес слишком длинный.",
  ALREADY_EXISTS: "Кто-то только что добавил то же самое. Обновите страницу.",
  BAD_REQUEST: "Запрос составлен неверно.",
  BODY_TOO_LARGE: "Запрос слишком велик.",
  BUSY: "Запрос столкнулся с другой работой и ничего не изменил. Попробуйте ещё раз.",
  FORBIDDEN: "Этой учётной записи этот раздел недоступен.",
  INTERNAL_ERROR: "Что-то пошло не так. Номер запроса записан в журнал сервера.",
  INVALID_JSON: "Тело запроса — не JSON.",
  INVALID_QUERY: "Не удалось разобрать фильтры или сортировку.",
  INVALID_TOKEN: "Токен недействителен.",
  INVALID_VALUE: "Значение не указано или не подходит к типу поля.",
  "INVALID_VALUE.just_deleted": "Связанную запись только что удалили. Обновите страницу и повторите.",
  "INVALID_VALUE.number_too_large": "Число слишком велико для этого поля.",
  "INVALID_VALUE.not_utf8": "Текст должен быть в UTF-8 и без символа U+0000.",
  NOT_FOUND: "По этому адресу ничего нет.",
  OUT_OF_RANGE: "Такой страницы в списке нет.",
  RATE_LIMITED: "Слишком много запросов. Повторите через секунду.",
  TOKEN_EXPIRED: "Срок действия токена истёк.",
  UNAUTHORIZED: "Нужно войти.",
  UNAVAILABLE: "Сервис недоступен. Попробуйте чуть позже.",
  UNKNOWN_FIELD: "Такого поля нет.",
};

/** The API's one shape of error, in the reader's language. A request that got no reply has the status 0. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string | Text,
    readonly field: string | null = null,
    readonly details?: unknown,
  ) {
    super(typeof message === "string" ? message : say(message, language.get()));
  }

  static offline(): ApiError {
    return new ApiError(0, "OFFLINE", [
      "The server cannot be reached. Check the connection and try again.",
      "Нет связи с сервером. Проверьте подключение и попробуйте ещё раз.",
    ]);
  }

  static of(status: number, body: string): ApiError {
    const { code, reason, message, field, details } = parse(body);
    return new ApiError(status, code, [message, RUSSIAN[reason ?? code] ?? message], field, details);
  }
}

function parse(body: string) {
  try {
    return JSON.parse(body);
  } catch {
    // A proxy's own error page.
    return { code: "UNAVAILABLE", message: "The service is unavailable. Try again shortly." };
  }
}

export function hasCode(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The call may have been made all the same. */
export const isUnanswered = (error: unknown) => hasCode(error, "OFFLINE", "UNAVAILABLE");
